import { matchesOf } from '../matches-of.ts';
import type { Span } from './span.ts';

const maxKeyLength = 20_000;
const marker = /-----(BEGIN|END) [A-Z\d ]{0,20}PRIVATE KEY(?: BLOCK)?-----/g;
const blank = /^(?:\s|\\[nr])*/;
const bodyAfter = /^(?:[A-Za-z\d+/=\s:,\\]|-(?!-))*/;
const keyLine = /[A-Za-z\d+/]{32}/;
const bodyCharacter = /[A-Za-z\d+/=\s\\]/;

/** The bodies of PEM keys, of which an excerpt may show the first or the last line only. */
export function findPrivateKeys(text: string): Span[] {
  if (!text.includes('PRIVATE KEY')) return [];
  const markers = matchesOf(text, marker).map(({ 0: line, 1: side, index }) => ({
    opens: side === 'BEGIN',
    start: index,
    end: index + line.length,
  }));
  return markers.flatMap(({ opens, ...line }, at) => {
    const [previous, next] = [markers[at - 1], markers[at + 1]];
    let start = line.end;
    let body: string;
    if (opens) {
      const rest = text.slice(start, Math.min(start + maxKeyLength, next?.start ?? text.length));
      // Between two markers, lines may be numbered, quoted or commented out.
      const isClosed = next?.opens === false && rest.length < maxKeyLength;
      body = isClosed ? rest : (bodyAfter.exec(rest)?.[0] ?? '');
    } else {
      if (previous?.opens && line.start - previous.end < maxKeyLength) return [];
      const earliest = Math.max(previous?.end ?? 0, line.start - maxKeyLength);
      start = line.start;
      while (start > earliest && bodyCharacter.test(text.charAt(start - 1))) start--;
      start += Math.max(0, text.slice(start, line.start).search(keyLine));
      body = text.slice(start, line.start);
    }
    if (!keyLine.test(body)) return [];
    return [
      { start: start + (blank.exec(body)?.[0].length ?? 0), end: start + body.trimEnd().length },
    ];
  });
}
