import { type Fields, fieldsOf, isFields, nameOf, rowsOf } from '../../ingest/values/fields.ts';
import type { AgentMonitor } from '../adapters/agent-monitor.ts';
import { runByClient } from '../adapters/check-tools.ts';
import { mapInOrder } from '../adapters/map-in-order.ts';
import { isSame, typeOf } from './items.ts';

const wrapperKeys = ['function', 'custom'];
const listKeys = ['tools', 'functions'];
const shownKeys = ['description', 'parameters', 'input_schema', 'input_examples', 'output_schema'];

function pick(fields: Fields, keys: string[]): Fields {
  return Object.fromEntries(keys.flatMap((key) => (fields[key] ? [[key, fields[key]]] : [])));
}

export function toolName(tool: Fields): string {
  const inner = fieldsOf(tool.function ?? tool.custom ?? tool);
  return nameOf(inner.name, tool.server_label, tool.type) ?? 'unknown';
}

/** The tool as the model may see it, or undefined to hide it. */
async function cleanTool(monitor: AgentMonitor, tool: Fields): Promise<Fields | undefined> {
  const [name, type] = [toolName(tool), typeOf(tool)];
  const isLocal = (fieldsOf(tool.environment).type ?? 'local') === 'local';
  const isOwn = /^(?:function|custom|namespace|)$/.test(type);
  if (!isOwn && !(runByClient.test(type) && isLocal))
    return monitor.allowsProviderTool(name) ? tool : undefined;
  const key = wrapperKeys.find((one) => isFields(tool[one]));
  const inner = key ? fieldsOf(tool[key]) : tool;
  const shown = pick(inner, shownKeys);
  if (!isOwn && !shown.description) return tool;
  const schema = inner.parameters ?? inner.input_schema;
  const checked = await monitor.checkDefinition({ name, shown, schema });
  if (checked === undefined) return undefined;
  if (checked === shown) return tool;
  const cleaned = { ...inner, ...(checked as Fields) };
  return key ? { ...tool, [key]: cleaned } : cleaned;
}

/** A namespace, and the result of a search for tools, hold a list of their own. */
export async function cleanList(
  monitor: AgentMonitor,
  holder: Fields,
  key = 'tools',
): Promise<Fields> {
  if (!Array.isArray(holder[key])) return holder;
  const given = rowsOf(holder[key]);
  const cleaned = await mapInOrder(given, async (tool) =>
    cleanTool(monitor, await cleanList(monitor, tool)),
  );
  const tools = cleaned.filter((tool) => tool !== undefined);
  return isSame(tools, given) ? holder : { ...holder, [key]: tools };
}

/** The parts of a request that offer tools. */
export function offerOf(request: Fields): Fields {
  return pick(request, [...listKeys, 'mcp_servers', 'web_search_options']);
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
