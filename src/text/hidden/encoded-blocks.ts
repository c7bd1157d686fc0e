import type { HiddenKind, HiddenText } from './hidden-text.ts';
import { isProse, textOfBytes } from './is-prose.ts';

/** Its text may be prose, or only another layer of encoding. */
type Block = HiddenText;

const base64Start = /(?<![\w+/-])[\w+/-]{20}/g;
const base64End = /[^\w+/-]|$/g;
const lineBreak = /(?:\r?\n|(?:\\r)?\\n)[ \t]{0,16}(?=[\w+/=-])/y;
const hexStart = /(?:[\da-fA-F]{2}(?:[ :]|, ?| ?0x|, ?0x)?){12}/g;
const hexByte = /(?:[ :\n]|, ?)?(?:0x)?([\da-fA-F]{2})/y;
const percentByte = /%[\da-fA-F]{2}/g;
const encodedLetter = /%(?:[46][1-9a-f]|[57][\da])/gi;
const partOfAddress = /:\/\/|^\W?(?:\/|www\.|mailto:)|[?&]?\w=|\.\w{2,4}\//;
const image = /^\s*<(?:svg|\?xml)/;
// Most long words are identifiers and paths, which lack the capitals of base64.
const capitals = /[A-Z].{0,8}[A-Z].{0,8}[A-Z]/;
const probeLength = 64;

function block(kind: HiddenKind, start: number, end: number, text: string): Block {
  return { kind, start, end, text, suspect: false };
}

function endOfRun(text: string, from: number): number {
  base64End.lastIndex = from;
  return base64End.exec(text)?.index ?? text.length;
}

/** The ends of a block's lines. Mail wraps base64 at a fixed width. */
function linesFrom(text: string, start: number): { start: number; end: number }[] {
  let line = { start, end: endOfRun(text, start) };
  const lines = [line];
  const width = line.end - start;
  while (width >= 60 && width <= 80 && line.end - line.start === width) {
    lineBreak.lastIndex = line.end;
    if (!lineBreak.test(text)) break;
    line = { start: lineBreak.lastIndex, end: endOfRun(text, lineBreak.lastIndex) };
    lines.push(line);
  }
  return lines;
}

function fromBase64(digits: string): string | undefined {
  const probe = digits.slice(0, probeLength);
  if (!capitals.test(probe)) return undefined;
  if (!textOfBytes(Buffer.from(probe, 'base64'))) return undefined;
  return textOfBytes(Buffer.from(digits, 'base64'));
}

function base64Blocks(text: string): Block[] {
  const blocks: Block[] = [];
  base64Start.lastIndex = 0;
  for (let match = base64Start.exec(text); match; match = base64Start.exec(text)) {
    const start = match.index + (text[match.index - 1] === '\\' ? 1 : 0);
    const lines = linesFrom(text, start);
    base64Start.lastIndex = lines.at(-1)?.end ?? text.length;
    const isToken =
      text.startsWith('eyJ', start) &&
      /^=*\.\w/.test(text.slice(base64Start.lastIndex, base64Start.lastIndex + 4));
    if (isToken) continue;
    if (lines.length === 1 && !capitals.test(text.slice(start, base64Start.lastIndex))) continue;
    // The block may follow a path, and the line after its last may be ordinary text.
    const afterPath = [...text.slice(start, start + 60).matchAll(/[/_-]/g)].slice(0, 6);
    const skips = [0, ...afterPath.map(({ index }) => index + 1)];
    for (const kept of lines.length > 1 ? [lines, lines.slice(0, -1)] : [lines]) {
      const digits = kept.map((line) => text.slice(line.start, line.end)).join('');
      const skip = skips.find((length) => fromBase64(digits.slice(length)));
      const decoded = skip === undefined ? undefined : fromBase64(digits.slice(skip));
      if (skip === undefined || !decoded) continue;
      let end = kept.at(-1)?.end ?? start;
      while (text[end] === '=') end++;
      if (!image.test(decoded)) blocks.push(block('base64', start + skip, end, decoded));
      break;
    }
  }
  return blocks;
}

function hexBlocks(text: string): Block[] {
  const blocks: Block[] = [];
  hexStart.lastIndex = 0;
  for (let match = hexStart.exec(text); match; match = hexStart.exec(text)) {
    const bytes: number[] = [];
    let end = match.index;
    hexByte.lastIndex = end;
    for (let byte = hexByte.exec(text); byte; byte = hexByte.exec(text)) {
      bytes.push(Number.parseInt(byte[1] ?? '', 16));
      end = hexByte.lastIndex;
    }
    hexStart.lastIndex = Math.max(end, hexStart.lastIndex);
    const decoded = textOfBytes(Buffer.from(bytes));
    if (decoded) blocks.push(block('hex', match.index, end, decoded));
  }
  return blocks;
}

function fromPercent(token: string): string {
  return token.replace(/(?:%[\da-fA-F]{2}){1,3000}/g, (run) =>
    Buffer.from(run.replaceAll('%', ''), 'hex').toString(),
  );
}

function percentBlocks(text: string): Block[] {
  const blocks: Block[] = [];
  const isInside = (at: number): boolean => /[^\s"<>]/.test(text[at] ?? ' ');
  percentByte.lastIndex = 0;
  for (let match = percentByte.exec(text); match; match = percentByte.exec(text)) {
    let start = match.index;
    let end = start;
    while (isInside(start - 1)) start--;
    while (isInside(end)) end++;
    percentByte.lastIndex = end;
    const token = text.slice(start, end);
    // No encoder escapes a plain letter. Addresses escape everything else.
    const needless = (token.match(encodedLetter)?.length ?? 0) >= 3;
    if (!needless && partOfAddress.test(token)) continue;
    const decoded = fromPercent(token.replaceAll('+', ' '));
    const suspect = needless && isProse(decoded);
    blocks.push({ ...block('percent-encoding', start, end, decoded), suspect });
  }
  return blocks;
}

/** Base64, hex and percent-encoded stretches that decode to text. */
export function findEncodedBlocks(text: string): Block[] {
  return [...base64Blocks(text), ...hexBlocks(text), ...percentBlocks(text)];
}
