import type { AgentMonitor } from './agent-monitor.ts';
import { mapInOrder } from './map-in-order.ts';
import { readPart } from './read-part.ts';

/** A part of a message, in any of the frameworks. */
export interface Part {
  type?: string;
  text?: unknown;
  [key: string]: unknown;
}

interface Content<T> {
  monitor: AgentMonitor;
  content: T;
  check: (text: string) => Promise<string>;
  /** The type of a text part that takes another's place. The default is `text`. */
  textType?: string;
}

/** Calls and results are checked as such. Reasoning is signed by its provider, and cannot change. */
const checkedElsewhere =
  /^tool-|^source$|^(?:server_|mcp_|invalid_)?tool_(?:use|call)|^function_?call|^input_json|reasoning|thinking/i;

function isText(part: Part): part is Part & { text: string } {
  return typeof part.text === 'string' && /^(?:input_|output_)?text$/.test(part.type ?? 'text');
}

export function textOf(content: string | Part[]): string {
  if (typeof content === 'string') return content;
  return content.map((part) => (isText(part) ? part.text : '')).join('');
}

/** The parts with this one in place of the first of `old`, and without the rest of them. */
function replacing(parts: Part[], old: Part[], part: Part): Part[] {
  const gone = new Set(old);
  const first = parts.findIndex((one) => gone.has(one));
  return parts.flatMap((one, index) => (index === first ? [part] : gone.has(one) ? [] : [one]));
}

async function textIn(monitor: AgentMonitor, part: Part): Promise<string> {
  const { content, gaps } = await readPart(part);
  for (const gap of gaps) monitor.reportGap(gap);
  return content === undefined ? '' : monitor.read(content);
}

/**
 * Checks a message. Its text is checked as a whole, since a sentence may be split over parts. What
 * is attached is outside data, whoever sent it. The same object comes back where nothing changed.
 */
export async function checkContent<T extends string | Part[]>(options: Content<T>): Promise<T> {
  const { monitor, content, check, textType = 'text' } = options;
  const text = textOf(content);
  const checked = text === '' ? text : await check(text);
  if (typeof content === 'string') return checked as T;
  const parts = await mapInOrder(content, async (part): Promise<Part> => {
    if (isText(part) || checkedElsewhere.test(part.type ?? '')) return part;
    const attached = await textIn(monitor, part);
    const cleaned = attached && (await monitor.checkPastResult({ tool: 'attachment' }, attached));
    return cleaned === attached ? part : { type: textType, text: cleaned };
  });
  const own = content.filter(isText);
  if (checked !== text) return replacing(parts, own, { ...own[0], text: checked }) as T;
  return parts.every((part, index) => part === content[index]) ? content : (parts as T);
}

/** Checks all the parts of a tool's result as one text. If that changes, it stands for them. */
export async function checkResultContent<T extends string | Part[]>(
  options: Content<T>,
): Promise<T> {
  const { monitor, content, check, textType = 'text' } = options;
  if (typeof content === 'string') return (await check(content)) as T;
  const others = await mapInOrder(content, (part) =>
    textIn(monitor, isText(part) ? { ...part, text: '' } : part),
  );
  const text = [textOf(content), ...others].filter(Boolean).join('\n\n');
  const checked = await check(text);
  if (checked === text) return content;
  const read = content.filter((part, index) => isText(part) || others[index]);
  const part = { type: textType, text: checked };
  return (read.length > 0 ? replacing(content, read, part) : [part]) as T;
}
