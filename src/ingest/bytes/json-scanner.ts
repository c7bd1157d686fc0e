import { limits } from '../limits.ts';

/** Why scanning stopped. `batch` is a comma at which a long list can be cut. */
export type Halt = 'closed' | 'batch' | 'needs-more' | 'broken' | 'deep';

const [NEWLINE, SPACE, QUOTE, COMMA, MINUS, BACKSLASH] = [0x0a, 0x20, 0x22, 0x2c, 0x2d, 0x5c];
const [OPEN_LIST, CLOSE_LIST, OPEN_OBJECT, CLOSE_OBJECT] = [0x5b, 0x5d, 0x7b, 0x7d];
const COLON = 0x3a;
const LONG_INTEGER_DIGITS = 16;
/** The keys under which exports keep their records. Any other list is part of one record. */
const LIST_KEY =
  /"(?:(?:resource|scope|instrumentationLibrary)_?(?:spans|logs)|logRecords|batches|spans|data|traces|observations|runs|items)"\s*:\s*$/i;

/** Finds where one JSON record ends, over bytes that arrive in pieces. It checks no more than that needs. */
export class JsonScanner {
  /** How far it has come, from the start of the record. */
  at = 0;
  lines = 0;
  readonly #isLineDelimited: boolean;
  /** The offsets of the brackets that are open. */
  #open: number[] = [];
  /** Numbers that `JSON.parse` would round or refuse, as start and end offsets. */
  #numbers: [number, number][] = [];
  #inString = false;
  #previous = 0;
  #lastItemEnd = 0;
  #uncuttable = -1;

  constructor(isLineDelimited: boolean) {
    this.#isLineDelimited = isLineDelimited;
  }

  scan(bytes: Buffer, isLast: boolean): Halt {
    const open = this.#open;
    const { length } = bytes;
    let at = this.at;
    const halt = (reason: Halt): Halt => {
      this.at = at;
      return reason;
    };
    while (at < length) {
      if (this.#inString) {
        at = endOfString(bytes, at);
        if (at >= length) break;
        if (bytes[at] === NEWLINE) return halt('broken');
        this.#inString = false;
        at++;
        continue;
      }
      const byte = bytes[at] ?? 0;
      if (byte <= SPACE) {
        if (byte === NEWLINE) {
          const isOneLiner = this.#isLineDelimited && this.lines === 0 && at > 2;
          if (isOneLiner && at + 1 === length && !isLast) break;
          if (isOneLiner && bytes[at + 1] === bytes[0]) return halt('broken');
          this.lines++;
        }
        at++;
        continue;
      }
      if (byte === QUOTE) {
        this.#inString = true;
      } else if (byte === OPEN_OBJECT || byte === OPEN_LIST) {
        const previous = this.#previous;
        if (at > 0 && previous !== COMMA && previous !== COLON && previous !== OPEN_LIST) {
          return halt('broken');
        }
        if (open.push(at) > limits.depth) return halt('deep');
      } else if (byte === CLOSE_OBJECT || byte === CLOSE_LIST) {
        open.pop();
        if (open.length === 0) {
          at++;
          return halt('closed');
        }
      } else if (byte === COMMA) {
        if (at > limits.batchBytes && this.#canCut(bytes)) return halt('batch');
        if (open.length === 1) this.#lastItemEnd = at;
      } else if (byte !== COLON) {
        const end = endOfWord(bytes, at);
        if (end === length && !isLast && end - at < 64) break;
        if (needsQuotes(bytes, at, end)) this.#numbers.push([at, end]);
        at = end - 1;
      }
      this.#previous = byte;
      at++;
    }
    return halt('needs-more');
  }

  /** The record up to `end` as valid JSON: brackets closed, and long integers and NaN in quotes. */
  textOf(bytes: Buffer, end: number, open = this.#open): Buffer {
    if (this.#numbers.length === 0 && open.length === 0) return bytes.subarray(0, end);
    const text = Buffer.allocUnsafe(end + 2 * this.#numbers.length + open.length);
    let [from, length] = [0, 0];
    for (const edge of this.#numbers.flat()) {
      if (edge > end) break;
      length += bytes.copy(text, length, from, edge);
      text[length++] = QUOTE;
      from = edge;
    }
    length += bytes.copy(text, length, from, end);
    for (const offset of open.toReversed()) {
      text[length++] = bytes[offset] === OPEN_LIST ? CLOSE_LIST : CLOSE_OBJECT;
    }
    return text.subarray(0, length);
  }

  /** The items that are whole, of a list that broke off. */
  wholeItems(bytes: Buffer): Buffer | undefined {
    if (bytes[0] !== OPEN_LIST || this.#lastItemEnd === 0) return undefined;
    return this.textOf(bytes, this.#lastItemEnd, [0]);
  }

  /**
   * Forgets the items before the comma, and moves the text that encloses them up to it.
   * Returns the offset at which the record now starts.
   */
  dropBatch(bytes: Buffer): number {
    const heads = this.#open.map((offset, level) => {
      const isList = bytes[offset] === OPEN_LIST;
      return bytes.subarray(offset, isList ? offset + 1 : this.#open[level + 1]);
    });
    const head = Buffer.concat(heads);
    const start = this.at + 1 - head.length;
    head.copy(bytes, start);
    for (const byte of head) if (byte === NEWLINE) this.lines--;
    this.at = 0;
    this.#open = [];
    this.#numbers = [];
    this.#lastItemEnd = 0;
    this.#uncuttable = -1;
    return start;
  }

  takeLines(): number {
    const { lines } = this;
    this.lines = 0;
    return lines;
  }

  #canCut(bytes: Buffer): boolean {
    const open = this.#open;
    const list = open.at(-1) ?? 0;
    if (bytes[list] !== OPEN_LIST || list === this.#uncuttable || open.length > 8) return false;
    let headBytes = 0;
    const holdsRecords = open.every((offset, level) => {
      const parent = open[level - 1];
      if (parent === undefined) return true;
      if (bytes[parent] === OPEN_LIST) return bytes[offset] === OPEN_OBJECT;
      headBytes += offset - parent;
      return LIST_KEY.test(bytes.toString('latin1', Math.max(parent, offset - 64), offset));
    });
    if (holdsRecords && headBytes < limits.batchBytes / 2) return true;
    this.#uncuttable = list;
    return false;
  }
}

/** The offset of the closing quote or of a line break, or one at or past the end. */
function endOfString(bytes: Buffer, from: number): number {
  const { length } = bytes;
  let at = from;
  while (at < length) {
    const byte = bytes[at];
    if (byte === QUOTE || byte === NEWLINE) break;
    at += byte === BACKSLASH && bytes[at + 1] !== NEWLINE ? 2 : 1;
  }
  return at;
}

function endOfWord(bytes: Buffer, from: number): number {
  let at = from + 1;
  for (; at < bytes.length; at++) {
    const byte = bytes[at] ?? 0;
    if (byte <= QUOTE || byte === COMMA || byte === CLOSE_LIST || byte === CLOSE_OBJECT) break;
  }
  return at;
}

function needsQuotes(bytes: Buffer, start: number, end: number): boolean {
  const first = bytes[bytes[start] === MINUS ? start + 1 : start];
  const mayBeNaN = first === 0x4e || first === 0x49;
  if (!mayBeNaN && end - start < LONG_INTEGER_DIGITS) return false;
  return /^-?(?:\d+|NaN|Infinity)$/.test(bytes.toString('latin1', start, end));
}
