import type { AgentInputItem } from '@openai/agents';
import type { AgentMonitor, Definition } from './agent-monitor.ts';
import { checkTools } from './check-tools.ts';
import { checkContent, checkResultContent, type Part } from './content.ts';
import { mapInOrder } from './map-in-order.ts';

/** A tool as a request or a tool search gives it: see `checkTools`. */
export function definitionOf(tool: Part): Definition | string | undefined {
  const name = String(tool.name ?? tool.server_label ?? tool.type);
  if (tool.type === 'function' || tool.type === 'namespace') {
    const { description, parameters, namespaceDescription, outputSchema } = tool;
    const shown = { description, parameters, namespaceDescription, outputSchema };
    return { name, shown, schema: parameters };
  }
  const { type: place = 'local' } = (tool.environment ?? {}) as Part;
  const isLocal = /^(?:shell|apply_patch|computer|tool_reference)$/.test(tool.type ?? '');
  const isSearch = (tool.providerData as Part | undefined)?.type === 'tool_search';
  return (isLocal && place === 'local') || isSearch ? undefined : name;
}

/** What a tool search found. A namespace holds further tools. */
async function checkFound(monitor: AgentMonitor, holder: Part): Promise<Part> {
  if (!Array.isArray(holder.tools)) return holder;
  const tools = await checkTools<Part>({
    monitor,
    tools: await mapInOrder(holder.tools, (tool) => checkFound(monitor, tool)),
    read: definitionOf,
  });
  return { ...holder, tools };
}

async function checkResult(monitor: AgentMonitor, item: Part): Promise<unknown> {
  const tool = String(item.name ?? item.type?.replace(/(?:_call)?_(?:output|result)$/, ''));
  const call = { tool, callId: item.callId as string | undefined };
  const check = (text: string) => monitor.checkPastResult(call, text);
  const output = item.output as string | Part | Part[];
  if (item.type === 'shell_call_output') {
    return mapInOrder(output as Part[], async (part) => ({
      ...part,
      stdout: await check(String(part.stdout)),
      stderr: await check(String(part.stderr)),
    }));
  }
  if (typeof output === 'string' || Array.isArray(output)) {
    return checkResultContent({ monitor, content: output, check, textType: 'input_text' });
  }
  return (await checkResultContent({ monitor, content: [output], check }))[0];
}

async function checkItem(monitor: AgentMonitor, item: Part): Promise<Part> {
  const { type, role } = item;
  if (type === 'tool_search_output') return checkFound(monitor, item);
  if (item.output) return { ...item, output: await checkResult(monitor, item) };
  if (type === 'function_call') {
    return monitor.isBlockedElsewhere(String(item.callId)) ? { ...item, arguments: '{}' } : item;
  }
  if (type === 'unknown')
    monitor.reportGap({ message: 'an item of unknown type was not inspected' });
  if (role === undefined) return item;
  const check = (text: string): Promise<string> =>
    role === 'system'
      ? monitor.checkInstructions(text)
      : monitor.checkInput(text, role === 'assistant' ? monitor.agent : undefined);
  const content = item.content as string | Part[];
  const textType = role === 'assistant' ? 'output_text' : 'input_text';
  return { ...item, content: await checkContent({ monitor, content, check, textType }) };
}

export async function checkItems(
  monitor: AgentMonitor,
  items: AgentInputItem[],
): Promise<AgentInputItem[]> {
  return (await mapInOrder(items, (item) => checkItem(monitor, item as Part))) as AgentInputItem[];
}
