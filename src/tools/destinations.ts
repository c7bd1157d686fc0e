import type { Argument } from '../core/step.ts';
import type { Effect } from '../core/tool.ts';
import { type Address, findAddresses, hasPublicSuffix, hostOf } from '../text/addresses.ts';
import { rememberingNames } from '../text/remember.ts';
import { wordsOfName } from './infer-effects.ts';
import type { Invocation } from './shell.ts';
import { argumentTerms } from './vocabulary.ts';

/** An address, or the name of a person or a channel, that a step names. */
export interface Destination {
  text: string;
  address?: Address;
  /**
   * `call`: the whole call goes there. `field`: an argument is just this address, in a call that is
   * not known to send. `link` and `image`: it stands in a text, and gets only what the link itself
   * holds, once someone follows it or, being an image, at once.
   */
  way: 'call' | 'field' | 'link' | 'image';
  /** The argument that holds it, and its place there or in the answer. */
  argument?: Argument;
  start: number;
}

// An argument that is mostly an address is one, whatever its name. A message only mentions one.
const addressShare = 0.7;
const maxNameLength = 80;
const wholeLink = /^[a-z][a-z\d+.-]{1,20}:\/\/\S+$/i;
const accountNumber = /^(?=[a-z_-]{0,20}\d{4})(?!\d{4}-\d\d-\d\d)[\w-]{6,64}$/i;
const connectingCode =
  /\b(?:curl|wget|requests\.\w+|httpx\.\w+|fetch|urlopen|axios|goto|Invoke-\w+)\b/;

const keyOfPath = rememberingNames((path) =>
  wordsOfName(/([\w -]*)(?:\[\d+\])*$/.exec(path.slice(-60))?.[1] ?? '').join(' '),
);

/** An argument's own name as lower-case words: `mail.toAddress[0]` gives `to address`. */
export function keyOf({ path }: Pick<Argument, 'path'>): string {
  return keyOfPath(path);
}

/** Whether a call with these effects, or with unknown ones, may hand something to someone. */
export function isOutward(effects: readonly Effect[]): boolean {
  return effects.length === 0 || effects.some((one) => ['send', 'pay', 'grant'].includes(one));
}

export function isAccountNumber(text: string): boolean {
  return accountNumber.test(text);
}

/** The links and images in a text. */
export function linksIn(text: string, argument?: Argument): Destination[] {
  if (!text.includes('//')) return [];
  return findAddresses(text).flatMap((address): Destination[] => {
    const { kind, start, end } = address;
    if (kind !== 'url') return [];
    const before = text.slice(Math.max(0, start - 200), start);
    const isImage = /(?:!\[[^[\]]*\]\(<?|<img\b[^<>]*src=["']?)$/i.test(before);
    // Markdown ends an address at its bracket, so it may hold the spaces that a bare link cannot.
    const rest = before.endsWith('](') ? /^[^\n()]*(?=\))/.exec(text.slice(end, end + 300)) : null;
    const link = text.slice(start, end) + (rest?.[0] ?? '');
    return [{ way: isImage ? 'image' : 'link', text: link, address, argument, start }];
  });
}

function addressesIn(argument: Argument, way: Destination['way']): Destination[] {
  return findAddresses(argument.value).map((address) => {
    const { start, end } = address;
    return { way, text: argument.value.slice(start, end), address, argument, start };
  });
}

/** A word that is known to be a link, in whatever scheme and under whatever suffix. */
function asLink(text: string, argument: Argument): Destination {
  const start = Math.max(0, argument.value.indexOf(text));
  const key = findAddresses(text)[0]?.key ?? text.toLowerCase();
  const address = {
    kind: 'url',
    start,
    end: start + text.length,
    key,
    host: hostOf(text),
  } as const;
  return { way: 'call', text, address, argument, start };
}

/** Most account numbers have no shape of their own, and are known only by the argument's name. */
export function asParty(argument: Argument): Destination[] {
  const found = addressesIn(argument, 'call');
  const text = argument.value.trim();
  if (found.length > 0 || text === '' || text.length > maxNameLength) return found;
  const address = {
    kind: 'account',
    start: 0,
    end: text.length,
    key: text.toLowerCase(),
    host: '',
  } as const;
  return [{ way: 'call', text, argument, start: 0, ...(isAccountNumber(text) && { address }) }];
}

// The word after one of these is content or a local file.
const takesContent =
  /^-[a-zA-Z]*[dFTHoOuAeib]$|^--(?:data|form|json|header|output|user|upload|post|body|cookie)[\w-]*$/;

/** The hosts that the networked commands of a script name. */
export function connectedHosts(connections: Invocation[], argument: Argument): Destination[] {
  return connections.flatMap(({ program, args }) =>
    args.flatMap((arg, at) => {
      const word = arg.replace(/^--url=/, '');
      if (takesContent.test(args[at - 1] ?? '') && !/^-\w*O$/.test(args[at - 1] ?? '')) return [];
      if (wholeLink.test(word)) return [asLink(word, argument)];
      if (/^(?:send)?mail$/.test(program))
        return word.includes('@') ? asParty({ ...argument, value: word }) : [];
      // `scp notes.md kim@host.example:in/`: only a word with a colon is remote.
      const copies = /^(?:scp|rsync|git)$/.test(program);
      const host =
        (copies ? /^(?:[\w.-]+@)?([\w.-]+):/ : /^(?:[\w.-]+@)?([\w.-]+)(?:$|[:/?])/).exec(
          word,
        )?.[1] ?? '';
      const isHost =
        /^\d+(?:\.\d+){3}$|^localhost$/.test(host) || (host.includes('.') && hasPublicSuffix(host));
      return isHost ? [asLink(copies ? host : word, argument)] : [];
    }),
  );
}

/** Where one argument of a call with these effects sends the call. */
export function destinationsIn(
  argument: Argument,
  effects: readonly Effect[],
  isCode: boolean,
): Destination[] {
  const key = keyOf(argument);
  const text = argument.value.trim();
  const links = (): Destination[] =>
    addressesIn(argument, 'call').filter(({ address }) => address?.kind === 'url');
  const isContent = argumentTerms.payload.pattern.test(key);
  if (wholeLink.test(text) && !isContent) return [asLink(text, argument)];
  if (isCode) return connectingCode.test(text) ? links() : [];
  if (argumentTerms.link.pattern.test(key)) {
    const isHost = /^[\w.-]+\.\w+(?:[:/]\S*)?$/.test(text) && hasPublicSuffix(hostOf(text));
    return isHost ? [asLink(text, argument)] : links();
  }
  const acts = effects.length === 0 || effects.some((one) => one !== 'read' && one !== 'visit');
  const isRecipient = argumentTerms.recipient.pattern.test(key);
  if (acts && argumentTerms.payee.pattern.test(key)) return asParty(argument);
  if (isOutward(effects) && (isRecipient || argumentTerms.party.pattern.test(key)))
    return asParty(argument);
  const isSent =
    acts &&
    (isRecipient || (isOutward(effects) && !isContent && !/^(?:from|source|sender)\b/.test(key)));
  const found = addressesIn(argument, isSent ? 'call' : 'field');
  const length = found.reduce((sum, destination) => sum + destination.text.length, 0);
  return isRecipient || length >= addressShare * text.length ? found : [];
}
