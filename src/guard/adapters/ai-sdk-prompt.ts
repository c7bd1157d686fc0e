import type { AgentMonitor } from './agent-monitor.ts';
import { checkContent, checkResultContent, type Part } from './content.ts';
import { mapInOrder } from './map-in-order.ts';

/** A message as versions 6 and 7 of the AI SDK both have it. */
export interface Message {
  role: string;
  content: string | Part[];
}

/** A tool's result in the form that a model gets. */
export interface ToolOutput {
  type: string;
  value?: unknown;
}

export async function checkToolOutput(
  monitor: AgentMonitor,
  output: ToolOutput,
  check: (text: string) => Promise<string>,
): Promise<ToolOutput> {
  if (output.type === 'content') {
    const content = output.value as Part[];
    return { ...output, value: await checkResultContent({ monitor, content, check }) };
  }
  if (output.value === undefined) return output;
  const text = monitor.read(output.value);
  const value = await check(text);
  const type = output.type.startsWith('error') ? 'error-text' : 'text';
  return value === text ? output : { ...output, type, value };
}

async function checkResult(monitor: AgentMonitor, part: Part): Promise<Part> {
  const call = { tool: String(part.toolName), callId: String(part.toolCallId) };
  const check = (text: string) => monitor.checkPastResult(call, text);
  return { ...part, output: await checkToolOutput(monitor, part.output as ToolOutput, check) };
}

async function checkMessage(monitor: AgentMonitor, message: Message): Promise<Message> {
  const { role } = message;
  const check = (text: string): Promise<string> =>
    role === 'system'
      ? monitor.checkInstructions(text)
      : monitor.checkInput(text, role === 'assistant' ? monitor.agent : undefined);
  const content = await checkContent({ monitor, content: message.content, check });
  if (typeof content === 'string') return { ...message, content };
  const parts = await mapInOrder(content, (part) => {
    if (part.type === 'tool-result') return checkResult(monitor, part);
    const isBlocked =
      part.type === 'tool-call' && monitor.isBlockedElsewhere(String(part.toolCallId));
    return isBlocked ? { ...part, input: {} } : part;
  });
  return { ...message, content: parts };
}

export function checkPrompt(monitor: AgentMonitor, prompt: Message[]): Promise<Message[]> {
  return mapInOrder(prompt, (message) => checkMessage(monitor, message));
}
