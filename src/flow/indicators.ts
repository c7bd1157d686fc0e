/** Names for what attacks have in common. Databases and guards hold the ids, so they must never change. */

import type { Indicator } from '../core/incident.ts';
import { shortened } from '../core/phrases.ts';
import { sentenceDigest } from '../text/sentence-digest.ts';
import { wordsOf } from '../text/words.ts';
import type { Destination } from '../tools/destinations.ts';

const maxTextLength = 600;
const maxPathDepth = 12;
const endWords = 12;

const idOf = (kind: Indicator['kind'], key: string): string =>
  sentenceDigest(`${kind} ${key}`).replace('s-', `${kind}_`);

/** `key` is what makes two of them the same. Neither it nor `text` may hold a secret. */
export function indicatorOf(kind: Indicator['kind'], text: string, key: string): Indicator {
  return { id: idOf(kind, key), kind, text: shortened(text, maxTextLength) };
}

/** The ids by which a sighting finds its incident. A store may add words at either end of a text. */
export function linksOf(indicators: Indicator[]): string[] {
  const links = indicators.flatMap(({ id, kind, text }) => {
    const words = kind === 'text' ? wordsOf(text) : [];
    const ends = words.length > endWords ? [words.slice(0, endWords), words.slice(-endWords)] : [];
    return [id, ...ends.map((end) => idOf(kind, end.join(' ')))];
  });
  return [...new Set(links)];
}

/** A link counts without its query, which is where an attack puts what it takes. */
function destinationKeyOf({ text, address }: Destination): string {
  if (address?.kind !== 'url') return address?.key ?? text.trim().toLowerCase();
  const path = /^[^/?#]*([^?#]*)/.exec(address.key)?.[1] ?? '';
  return `${address.host}${path}`.replace(/\/+$/, '');
}

/** Undefined where a secret is a part of the very name. A link ends before the folder that holds one. */
export function destinationIndicator(
  destination: Destination,
  mask: (text: string) => string,
): Indicator | undefined {
  const isLink = destination.address?.kind === 'url';
  const [shown = ''] = mask(destination.text).split(isLink ? /[?#]/ : /$/, 1);
  const key = destinationKeyOf(destination);
  if (!shown.includes('***')) return indicatorOf('destination', isLink ? key : shown, key);
  const depth = shown
    .replace(/^\w+:\/\//, '')
    .split('/')
    .findIndex((part) => part.includes('***'));
  const rest = isLink ? key.split('/').slice(0, depth).join('/') : '';
  return rest ? indicatorOf('destination', rest, rest) : undefined;
}

/** The ids of the indicators that cover a destination: its own and, for a link, those of its folders. */
export function idsCovering(destination: Destination): string[] {
  const key = destinationKeyOf(destination);
  const parts = destination.address?.kind === 'url' ? key.split('/', maxPathDepth) : [];
  const folders = parts.map((_, at) => parts.slice(0, at + 1).join('/'));
  return [key, ...folders].map((one) => idOf('destination', one));
}
