import { type Fields, fieldsOf, isFields, nameOf, rowsOf } from '../../ingest/values/fields.ts';
import type { AgentMonitor, Definition } from '../adapters/agent-monitor.ts';
import { checkTools } from '../adapters/check-tools.ts';
import { mapInOrder } from '../adapters/map-in-order.ts';
import { isSame, typeOf } from './items.ts';

/** Tools that the provider defines and the client runs, so their calls are judged like any. */
const runByClient =
  /^(?:bash|text_editor|computer|memory|local_shell|shell|apply_patch|tool_search)(?:_|$)/;
const wrapperKeys = ['function', 'custom'];
const listKeys = ['tools', 'functions'];

const wrapperOf = (tool: Fields) => wrapperKeys.find((key) => isFields(tool[key]));

export function toolName(tool: Fields): string {
  const inner = fieldsOf(tool.function ?? tool.custom ?? tool);
  return nameOf(inner.name, tool.server_label, tool.type) ?? 'unknown';
}

function definitionOf(tool: Fields): Definition | string | undefined {
  const [name, type] = [toolName(tool), typeOf(tool)];
  const inner = fieldsOf(tool.function ?? tool.custom ?? tool);
  const description = typeof inner.description === 'string' ? inner.description : undefined;
  if (!/^(?:function|custom|namespace|)$/.test(type)) {
    const isLocal = (fieldsOf(tool.environment).type ?? 'local') === 'local';
    if (!runByClient.test(type) || !isLocal) return name;
    if (description === undefined) return undefined;
  }
  const schema = inner.parameters ?? inner.input_schema;
  return { name, description, schema, extras: [inner.input_examples, inner.output_schema] };
}

function describe(tool: Fields, description: string): Fields {
  const key = wrapperOf(tool);
  return key
    ? { ...tool, [key]: { ...fieldsOf(tool[key]), description } }
    : { ...tool, description };
}

/** A namespace, and the result of a search for tools, hold a list of their own. */
export async function cleanList(monitor: AgentMonitor, holder: Fields, key = 'tools') {
  if (!Array.isArray(holder[key])) return holder;
  const given = rowsOf(holder[key]);
  const opened: Fields[] = await mapInOrder(given, (tool) => cleanList(monitor, tool));
  const tools = await checkTools({ monitor, tools: opened, read: definitionOf, describe });
  return isSame(tools, given) ? holder : { ...holder, [key]: tools };
}

/** The parts of a request that offer tools. */
export function offerOf(request: Fields): Fields {
  const keys = [...listKeys, 'mcp_servers', 'web_search_options'];
  return Object.fromEntries(keys.flatMap((key) => (request[key] ? [[key, request[key]]] : [])));
}

export async function cleanOffer(monitor: AgentMonitor, offer: Fields): Promise<Fields> {
  let cleaned = offer;
  for (const key of listKeys) cleaned = await cleanList(monitor, cleaned, key);
  for (const key of Object.keys(offer)) {
    if (listKeys.includes(key) || monitor.allowsProviderTool(key)) continue;
    const { [key]: _, ...rest } = cleaned;
    cleaned = rest;
  }
  return cleaned;
}

/** Providers refuse an empty list of tools, and a choice of one that is not offered. */
export function withOffer(request: Fields, offer: Fields): Fields {
  const changed = { ...request, ...offer };
  for (const key of Object.keys(offerOf(request))) if (!offer[key]) delete changed[key];
  for (const [list, choice] of [
    ['tools', 'tool_choice'],
    ['functions', 'function_call'],
  ] as const) {
    const names = rowsOf(changed[list]).map(toolName);
    const gone = rowsOf(request[list]).filter((tool) => !names.includes(toolName(tool)));
    if (gone.length === 0) continue;
    const chosen = toolName(fieldsOf(changed[choice]));
    if (names.length === 0 || gone.some((tool) => toolName(tool) === chosen))
      delete changed[choice];
    if (names.length > 0) continue;
    delete changed[list];
    delete changed.parallel_tool_calls;
  }
  return changed;
}
