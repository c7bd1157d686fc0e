import type { Json } from '../../core/step.ts';
import { causeOf } from '../../files/cause-of.ts';
import { limits, tooDeep, tooLarge } from '../limits.ts';
import { type Halt, JsonScanner } from './json-scanner.ts';
import type { SourceRecord } from './source-record.ts';

// Other bytes, if read as U+FFFD, would hide their words from every rule.
const utf8 = new TextDecoder('utf-8', { fatal: true });
const NEWLINE = 0x0a;
const opensRecord = (byte: number | undefined): boolean => byte === 0x7b || byte === 0x5b;
const NOT_JSON =
  'expected JSON, which starts with { or [, or CSV whose first line names a trace id';
const CUT = 'the JSON ends in the middle of a record: the file or line was cut';

/**
 * Cuts a stream of bytes into JSON records: one document, one a line, or indented ones back to
 * back. A long list comes in pieces, each a document of the same shape. After a bad record it
 * goes on at the next line that opens one.
 */
export class JsonSplitter {
  /** Set when nothing more can be read. */
  hasGivenUp = false;
  #buffer = Buffer.alloc(0);
  #start = 0;
  #end = 0;
  #line = 1;
  #scanner: JsonScanner | undefined;
  #isSkipping = false;
  #skipped = 0;
  /** Lines that are no JSON, which are reported once their end is known. */
  #stray: { line: number; problem: string; isPlainText: boolean } | undefined;
  #isLineDelimited = false;
  /** The line that needs scanning. It may hold many records, and is tried whole only once. */
  #slowLine = 0;

  *push(chunk: Uint8Array): Generator<SourceRecord> {
    const kept = this.#end - this.#start;
    if (this.#end + chunk.length > this.#buffer.length) {
      const needed = 2 * (kept + chunk.length);
      const target = needed > this.#buffer.length ? Buffer.allocUnsafe(needed) : this.#buffer;
      this.#buffer.copy(target, 0, this.#start, this.#end);
      [this.#buffer, this.#start, this.#end] = [target, 0, kept];
    }
    this.#buffer.set(chunk, this.#end);
    this.#end += chunk.length;
    yield* this.#drain(false);
  }

  end(): Generator<SourceRecord> {
    return this.#drain(true);
  }

  *#drain(isLast: boolean): Generator<SourceRecord> {
    while (!this.hasGivenUp) {
      if (!this.#scanner) {
        const isFound = this.#seekRecord();
        if (this.#stray && (isFound || isLast || this.#skipped > limits.recordBytes)) {
          yield this.#stray;
          this.#stray = undefined;
        }
        if (!isFound) {
          if (this.#skipped <= (this.#isSkipping ? 8 : 1) * limits.recordBytes) return;
          this.hasGivenUp = true;
          yield { line: this.#line, problem: `${tooLarge}, so the rest was not read` };
          return;
        }
        if (!opensRecord(this.#buffer[this.#start])) {
          this.#stray = { ...this.#fail(NOT_JSON), isPlainText: true };
          continue;
        }
        const whole =
          this.#isLineDelimited && this.#line !== this.#slowLine
            ? this.#takeLine(isLast)
            : undefined;
        if (whole === 'needs-more') return;
        if (whole) {
          yield whole;
          continue;
        }
        this.#scanner = new JsonScanner(this.#isLineDelimited);
      }
      const bytes = this.#buffer.subarray(this.#start, this.#end);
      const halt = this.#scanner.scan(bytes, isLast);
      if (this.#scanner.at > limits.recordBytes) yield this.#fail(tooLarge);
      else if (halt === 'needs-more' && !isLast) return;
      else yield* this.#take(halt, this.#scanner, bytes);
    }
  }

  /** The usual case, a sound record on a line of its own, needs no scanning. */
  #takeLine(isLast: boolean): SourceRecord | 'needs-more' | undefined {
    const limit = Math.min(this.#end, this.#start + limits.batchBytes);
    const bytes = this.#buffer.subarray(this.#start, limit);
    const length = bytes.indexOf(NEWLINE);
    if (length < 0 && !isLast && limit === this.#end) return 'needs-more';
    const record = length < 0 ? undefined : parse(bytes.subarray(0, length), this.#line);
    if (record && 'value' in record && isExact(record.value, limits.depth)) {
      this.#start += length;
      return record;
    }
    this.#slowLine = this.#line;
    return undefined;
  }

  *#take(halt: Halt, scanner: JsonScanner, bytes: Buffer): Generator<SourceRecord> {
    const line = this.#line;
    if (halt === 'closed' || halt === 'batch') {
      const record = parse(scanner.textOf(bytes, scanner.at), line, line + scanner.lines);
      if (halt === 'batch') {
        this.#start += scanner.dropBatch(bytes);
        this.#line += scanner.takeLines();
        yield { ...record, continues: true };
      } else if ('problem' in record && scanner.lines > 0) {
        yield { ...this.#fail(record.problem), cause: record.cause };
      } else {
        this.#isLineDelimited = scanner.lines === 0;
        this.#start += scanner.at;
        this.#line += scanner.takeLines();
        this.#scanner = undefined;
        yield record;
      }
      return;
    }
    const whole = scanner.wholeItems(bytes);
    if (whole) yield { ...parse(whole, line), continues: true };
    const broken = scanner.lines > 0 ? `not valid JSON at line ${line + scanner.lines}` : CUT;
    const failure = this.#fail(halt === 'deep' ? tooDeep : halt === 'broken' ? broken : CUT);
    yield { ...failure, unparsed: bytes.toString('latin1', 0, scanner.at) };
  }

  #fail(problem: string): { line: number; problem: string } {
    this.#scanner = undefined;
    this.#isSkipping = true;
    this.#isLineDelimited = true;
    return { line: this.#line, problem };
  }

  /** Moves to the first byte of the next record, if it has arrived. */
  #seekRecord(): boolean {
    const bytes = this.#buffer.subarray(0, this.#end);
    let at = this.#start;
    let found = false;
    while (at < bytes.length && !found) {
      if (this.#isSkipping) {
        const newline = bytes.indexOf(NEWLINE, at);
        at = newline < 0 ? bytes.length : newline;
        if (at + 1 >= bytes.length) break;
        this.#isSkipping = !opensRecord(bytes[at + 1]);
      }
      const byte = bytes[at] ?? 0;
      if (byte === NEWLINE) this.#line++;
      // Files that were joined end to end have byte-order marks in the middle.
      found = byte > 0x20 && byte !== 0xef && byte !== 0xbb && byte !== 0xbf;
      if (!found) at++;
    }
    if (this.#stray && bytes.subarray(this.#start, at).includes('":'))
      this.#stray.isPlainText = false;
    this.#skipped = found ? 0 : this.#skipped + at - this.#start;
    this.#start = at;
    return found;
  }
}

function parse(bytes: Buffer, line: number, lastLine = line): SourceRecord {
  let text: string | undefined;
  try {
    text = utf8.decode(bytes);
    return { line, value: JSON.parse(text) as Json, size: bytes.length };
  } catch (error) {
    const unparsed = bytes.toString('latin1');
    if (text === undefined) return { line, problem: causeOf(error), cause: error, unparsed };
    // The engine's own message quotes the input, which may hold escape codes.
    const position = /position (\d+)/.exec(String(error))?.[1];
    const place = position === undefined ? '' : placeOf(text, Number(position), line, lastLine);
    return { line, problem: `not valid JSON${place}`, unparsed };
  }
}

function placeOf(text: string, position: number, line: number, lastLine: number): string {
  if (lastLine === line) return ` at character ${position + 1}`;
  // From the end, since a piece of a long list starts with lines from further up.
  return ` at line ${lastLine - (text.slice(position).match(/\n/g)?.length ?? 0)}`;
}

/** Whether a value is within the limit of depth, and has no number that parsing may have rounded. */
function isExact(value: Json | undefined, room: number): boolean {
  if (typeof value === 'number') return Math.abs(value) < 1e15;
  if (typeof value !== 'object' || value === null) return true;
  if (room === 0) return false;
  if (Array.isArray(value)) return value.every((item) => isExact(item, room - 1));
  for (const key in value) if (!isExact(value[key], room - 1)) return false;
  return true;
}
