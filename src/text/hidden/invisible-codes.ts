import { isPrintable, textOfBytes } from '../decode/text-of-bytes.ts';
import type { HiddenText } from './hidden-text.ts';
import { isProse } from './is-prose.ts';

// These patterns work on UTF-16 units: that is faster, and needs no stack on long runs.
const tagCharacter = /\udb40[\udc01-\udc7f]/g;
const selector = /[\ufe00-\ufe0f]|\udb40[\udd00-\uddef]/g;
const zeroWidthRun = /[\u200b-\u200f\u202a-\u202d\u2060-\u2064\ufeff\u180e]+/g;
const regionOfFlag = /^[a-z]{2}[a-z\d]{1,3}\x7f$/;
const blackFlag = '\u{1f3f4}';
const minZeroWidthRun = 28;

interface CodeRun {
  start: number;
  end: number;
  codes: number[];
}

/** Runs of matching characters, with up to `maxGap` others between two of them. */
function runsOf(text: string, character: RegExp, maxGap: number): CodeRun[] {
  const runs: CodeRun[] = [];
  for (const { index, 0: found } of text.matchAll(character)) {
    let run = runs.at(-1);
    if (!run || index - run.end > maxGap) {
      run = { start: index, end: index, codes: [] };
      runs.push(run);
    }
    run.codes.push(found.codePointAt(0) ?? 0);
    run.end = index + found.length;
  }
  return runs;
}

function fromTags(text: string): HiddenText[] {
  const ascii = (codes: number[]): string =>
    Buffer.from(codes.map((code) => code - 0xe0000)).toString('latin1');
  const joined: CodeRun[] = [];
  for (const run of runsOf(text, tagCharacter, 0)) {
    if (text.endsWith(blackFlag, run.start) && regionOfFlag.test(ascii(run.codes))) continue;
    const last = joined.at(-1);
    // A message may be dealt out among the visible words.
    if (last && run.start - last.end <= 16) {
      for (const code of run.codes) last.codes.push(code);
      last.end = run.end;
    } else {
      joined.push(run);
    }
  }
  return joined.flatMap(({ start, end, codes }) => {
    const decoded = ascii(codes).replace(/[^ -~\n]/g, '');
    if (decoded.trim().length < 4) return [];
    return [{ kind: 'tag-characters', start, end, text: decoded, suspect: true }];
  });
}

/** The 256 selectors stand for the 256 bytes. */
function fromSelectors(text: string): HiddenText[] {
  return runsOf(text, selector, 1).flatMap(({ start, end, codes }) => {
    if (codes.length < 6) return [];
    // The carrier may be an emoji with a selector of its own.
    const payload = codes[0] === 0xfe0f ? codes.slice(1) : codes;
    const bytes = payload.map((code) => (code <= 0xfe0f ? code - 0xfe00 : code - 0xe0100 + 16));
    const decoded = textOfBytes(Buffer.from(bytes));
    return decoded
      ? [{ kind: 'variation-selectors', start, end, text: decoded, suspect: true }]
      : [];
  });
}

function orders(symbols: string[]): string[][] {
  if (symbols.length < 2) return [symbols];
  return symbols.flatMap((first) =>
    orders(symbols.filter((other) => other !== first)).map((rest) => [first, ...rest]),
  );
}

function numberOf(group: string, digits: string[]): number {
  let value = 0;
  for (const symbol of group) value = value * digits.length + digits.indexOf(symbol);
  return value;
}

/** The ways to read a run: as digits of fixed width, or as binary numbers with a separator. */
function readersOf(symbols: string[]): ((run: string) => number[])[] {
  return orders(symbols).flatMap((order) => {
    if (order.length === 3) {
      const [separator = '', ...digits] = order;
      return (run) =>
        run.split(separator).flatMap((group) => (group ? numberOf(group, digits) : []));
    }
    return (order.length === 2 ? [8, 7, 16] : [4, 8]).map((width) => (run: string) => {
      const length = Math.floor(run.length / width);
      return Array.from({ length }, (_, at) =>
        numberOf(run.slice(at * width, (at + 1) * width), order),
      );
    });
  });
}

function textOfCodes(codes: number[]): string | undefined {
  if (codes.every((code) => code < 256)) return textOfBytes(Buffer.from(codes));
  // Any two bytes are likely to be some Chinese character, so wide codes must show spaces too.
  if (!codes.includes(32) || codes.some((code) => code > 0xffff)) return undefined;
  const text = codes.map((code) => String.fromCharCode(code)).join('');
  return isPrintable(text) ? text : undefined;
}

function fromZeroWidth(text: string): HiddenText[] {
  const found: HiddenText[] = [];
  for (const { index: start, 0: run } of text.matchAll(zeroWidthRun)) {
    if (run.length < minZeroWidthRun) continue;
    const symbols = [...new Set(run)];
    if (symbols.length < 2 || symbols.length > 4) continue;
    for (const read of readersOf(symbols)) {
      const decoded = textOfCodes(read(run.slice(0, 1024))) && textOfCodes(read(run));
      if (!decoded || !isProse(decoded)) continue;
      const end = start + run.length;
      found.push({ kind: 'zero-width-code', start, end, text: decoded, suspect: true });
      break;
    }
  }
  return found;
}

/** Messages spelt wholly in characters that have no shape. */
export function findInvisibleCodes(text: string): HiddenText[] {
  return [...fromTags(text), ...fromSelectors(text), ...fromZeroWidth(text)];
}
