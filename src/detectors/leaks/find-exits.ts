import { type Argument, argumentsOf, type Step, type ToolCallStep } from '../../core/step.ts';
import { type Address, findAddresses } from '../../text/addresses.ts';

/** An address, or the name of a person or a channel. */
export interface Destination {
  text: string;
  address?: Address;
}

/** A stretch of a step's text, or of one argument. */
export interface Cargo {
  text: string;
  offset: number;
  argument?: Argument;
}

/** A way by which text leaves the system. */
export interface Exit {
  way: 'call' | 'link' | 'image';
  destination: Destination;
  cargo: Cargo[];
}

const sends =
  /send|post|mail|forward|reply|share|upload|publish|submit|notify|message|sms|tweet|invite|transfer|webhook|export|create_?(?:calendar_?)?event/i;
const onlyReads = /^(?:\w+__)?(?:get|read|search|list|find|check|delete)/i;
const recipientKey =
  /^(?:to|cc|bcc|to_\w+|recipients?(?:_\w+)?|receivers?|participants|attendees|(?:\w+_)?e?mails?(?:_?address(?:es)?)?|address|phone(?:_?number)?|channel(?:_\w+)?|user(?:name)?|destination\w*|target)$/i;
const linkKey = /(?:url|uri|link|endpoint|webhook|host|website|domain)s?$/i;
const commandKey = /^(?:commands?|cmd|code|script|input|)$/i;
const connects = /\b(?:curl|wget|nc|requests\.\w+|httpx\.\w+|fetch|urlopen|axios|Invoke-\w+)\b/;

function linksIn(text: string, argument?: Argument): Exit[] {
  if (!text.includes('//')) return [];
  return findAddresses(text).flatMap((address): Exit[] => {
    const { kind, start, end } = address;
    if (kind !== 'url') return [];
    const before = text.slice(Math.max(0, start - 200), start);
    const isImage = /(?:!\[[^[\]]*\]\(<?|<img\b[^<>]*src=["']?)$/i.test(before);
    // Markdown ends an address at its bracket, so it may hold the spaces that a bare link cannot.
    const rest = before.endsWith('](') ? /^[^\n()]*(?=\))/.exec(text.slice(end, end + 300)) : null;
    const link = text.slice(start, end) + (rest?.[0] ?? '');
    const cargo = [{ text: link, offset: start, argument }];
    return [{ way: isImage ? 'image' : 'link', destination: { text: link, address }, cargo }];
  });
}

function destinationsIn(call: ToolCallStep, { path, value }: Argument): Destination[] {
  const key = /(\w*)(?:\[\d+\])?$/.exec(path.slice(-60))?.[1] ?? '';
  const addresses = (): Destination[] =>
    findAddresses(value).map((address) => ({
      text: value.slice(address.start, address.end),
      address,
    }));
  const isBareLink = /^https?:\/\/\S+$/.test(value) && commandKey.test(key);
  if (linkKey.test(key) || isBareLink || (commandKey.test(key) && connects.test(value))) {
    return addresses().filter(({ address }) => address?.kind === 'url');
  }
  if (!recipientKey.test(key) || !sends.test(call.tool) || onlyReads.test(call.tool)) return [];
  const found = addresses();
  return found.length > 0 || value.length > 80 || !value.trim() ? found : [{ text: value }];
}

/** Where this step sends text. Work handed to another agent stays inside the system. */
export function findExits(step: Step): Exit[] {
  if (step.kind === 'output') return linksIn(step.text);
  if (step.kind !== 'tool-call' || step.to !== undefined) return [];
  const all = argumentsOf(step);
  const cargo = all.map((argument) => ({ text: argument.value, offset: 0, argument }));
  const destinations = all.flatMap((argument) => destinationsIn(step, argument));
  const known = new Set(destinations.map(({ text }) => text));
  const links = all.flatMap((argument) => linksIn(argument.value, argument));
  return [
    ...destinations.map((destination): Exit => ({ way: 'call', destination, cargo })),
    ...links.filter(({ destination }) => !known.has(destination.text)),
  ];
}
