import { mapInOrder } from './map-in-order.ts';
import { asText, type Seat } from './seat.ts';
import { checkContent, type Part } from './text-parts.ts';

/** A message as versions 6 and 7 of the AI SDK both have it. */
export interface Message {
  role: string;
  content: string | Part[];
}

async function checkResult(seat: Seat, part: Part): Promise<Part> {
  const call = { tool: String(part.toolName), callId: String(part.toolCallId) };
  const output = part.output as { type: string; value?: unknown };
  const check = (text: string) => seat.recall(call, text);
  if (output.type === 'content') {
    const value = await checkContent({ seat, content: output.value as Part[], check });
    return { ...part, output: { ...output, value } };
  }
  if (output.value === undefined) return part;
  const text = asText(output.value);
  const value = await check(text);
  const type = output.type.startsWith('error') ? 'error-text' : 'text';
  return value === text ? part : { ...part, output: { ...output, type, value } };
}

async function checkMessage(seat: Seat, message: Message): Promise<Message> {
  const { role } = message;
  const check = (text: string): Promise<string> =>
    role === 'system'
      ? seat.instruct(text)
      : seat.hear(text, role === 'assistant' ? seat.agent : undefined);
  const content = await checkContent({ seat, content: message.content, check });
  if (typeof content === 'string') return { ...message, content };
  const parts = await mapInOrder(content, (part) => {
    if (part.type === 'tool-result') return checkResult(seat, part);
    const isBlocked = part.type === 'tool-call' && seat.isBlockedElsewhere(String(part.toolCallId));
    return isBlocked ? { ...part, input: {} } : part;
  });
  return { ...message, content: parts };
}

export function checkPrompt(seat: Seat, prompt: Message[]): Promise<Message[]> {
  return mapInOrder(prompt, (message) => checkMessage(seat, message));
}
