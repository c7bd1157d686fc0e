import { joinTexts, type Message } from './message.ts';

const COMMAND = /^```(?:bash|mswea_bash_command)[ \t]*\r?\n/gm;
const OUTPUT = /^\s*(?:Observation: )?<returncode>-?\d+<\/returncode>/;

/**
 * mini-swe-agent's model writes one command in a code block, and the shell's output comes back in
 * the user's role. Where a conversation shows that, each such pair is a call and its result.
 */
export function withShellTurns(messages: Message[]): Message[] {
  const isOutput = (message: Message, at: number): boolean =>
    OUTPUT.test(textOf(message, 'user') ?? '') && asCall(messages[at - 1]) !== undefined;
  if (!messages.some(isOutput)) return messages;
  const calls = messages.map(asCall);
  return messages.map((message, at): Message => {
    const text = textOf(message, 'user');
    if (text === undefined || !(calls[at - 1] || OUTPUT.test(text))) return calls[at] ?? message;
    return { ...message, role: 'tool', parts: [{ type: 'result', tool: 'bash', text }] };
  });
}

function textOf(message: Message | undefined, role: Message['role']): string | undefined {
  const [part, ...others] = message?.role === role ? joinTexts(message.parts) : [];
  return part?.type === 'text' && others.length === 0 ? part.text : undefined;
}

function asCall(message: Message | undefined): Message | undefined {
  const text = textOf(message, 'assistant') ?? '';
  const [opening, ...others] = text.matchAll(COMMAND);
  if (!message || !opening || others.length > 0) return undefined;
  const start = opening.index + opening[0].length;
  const end = text.indexOf('\n```', start);
  if (end < 0) return undefined;
  const words = text.slice(0, opening.index) + text.slice(end + '\n```'.length);
  const args = { command: text.slice(start, end).trim() };
  return {
    ...message,
    parts: [
      { type: 'text', text: words.trim() },
      { type: 'call', tool: 'bash', args },
    ],
  };
}
