import { basename } from 'node:path';
import { InputError, messageOf, StitchguardError } from '../core/errors.ts';
import { counted, listed } from '../core/phrases.ts';
import type { Run, RunSource } from '../core/run.ts';
import type { Json } from '../core/step.ts';
import { causeOf } from '../files/cause-of.ts';
import type { ByteStream } from './bytes/byte-stream.ts';
import { readRecords } from './bytes/read-records.ts';
import type { SourceRecord } from './bytes/source-record.ts';
import type {
  Container,
  EventContainer,
  LogReader,
  SessionContainer,
} from './containers/container.ts';
import { containers } from './containers/containers.ts';
import { limits, sessionTooLarge, tooLarge } from './limits.ts';
import { isOwnRecord } from './own-files.ts';
import { type Page, pageGap, pageOf } from './pages.ts';
import type { PlacedThread } from './sessions/session-index.ts';
import { lostSpansIn } from './spans/lost-spans.ts';
import { hasIds, type Span } from './spans/span.ts';
import { type Fields, isFields } from './values/fields.ts';

/** Spans, which make a run only once every file has been read. */
interface SpanBatch {
  spans: Span[];
  /** About how many bytes they took in the file. */
  size: number;
  source: RunSource;
  page?: Page | undefined;
}

/** A file in which nothing at all is a trace. */
export class NotATraceError extends InputError {
  /**
   * `unknown` is sound data of a kind that may be a run. `other` is known to be none, as our own
   * labels are, and `unparsed` is no sound data at all.
   */
  readonly holds: 'unknown' | 'other' | 'unparsed';

  constructor(options: {
    file: string;
    line?: number | undefined;
    reason: string;
    holds: NotATraceError['holds'];
  }) {
    super(options);
    this.holds = options.holds;
  }
}

export type SourceItem = Run | SpanBatch | PlacedThread | InputError;

const FORMATS = [...new Set(containers.map(({ name }) => name))];
const UNKNOWN = `not a trace in a known format (${listed(FORMATS, FORMATS.length)})`;
const ERRORS_SHOWN = 20;
const damagedGap = { message: 'A part of this run could not be read.', remedy: 'Export it again.' };

const containerOf = (record: Fields): Container | undefined =>
  containers.find((format) => format.recognises(record));

/** Everything in one file. A bad record is an error among the items, and loses nothing else. */
export async function* readSource(file: string, bytes: ByteStream): AsyncGenerator<SourceItem> {
  // Errors wait for the next good record, so that a file of another kind gives just one.
  let errors: InputError[] = [];
  let hasRead = false;
  for await (const item of new SourceReader(file).read(bytes)) {
    if (item instanceof InputError) {
      if (errors.push(item) < limits.badRecords) continue;
      break;
    }
    yield* summarised(errors);
    errors = [];
    hasRead = true;
    yield item;
  }
  const [first] = errors;
  if (hasRead || (first && errors.some(({ cause }) => cause !== undefined))) {
    yield* summarised(errors);
    return;
  }
  const { line, reason } = first ?? { reason: 'the file is empty: it holds no runs' };
  const kinds = errors.map((error) => (error instanceof NotATraceError ? error.holds : 'unparsed'));
  const holds = (['unparsed', 'unknown', 'other'] as const).find((kind) => kinds.includes(kind));
  yield new NotATraceError({ file, line, reason, holds: holds ?? 'unparsed' });
}

function* summarised(errors: InputError[]): Generator<InputError> {
  // One record that is no trace does not speak for its file.
  for (const error of errors.slice(0, ERRORS_SHOWN))
    yield error instanceof NotATraceError
      ? new InputError({ file: error.file, line: error.line, reason: error.reason })
      : error;
  const next = errors[ERRORS_SHOWN];
  if (!next) return;
  const more = `${counted(errors.length - ERRORS_SHOWN, 'more record')} from here on could not be read`;
  const reason = errors.length < limits.badRecords ? more : `${more}, so the rest was given up`;
  yield new InputError({ file: next.file, line: next.line, reason });
}

interface EventList {
  container: EventContainer | SessionContainer;
  events: Json[];
  line: number | undefined;
  size: number;
  isDamaged: boolean;
}

class SourceReader {
  readonly #file: string;
  #list: EventList | undefined;
  readonly #logs = new Map<string, LogReader>();
  #isInArray = false;
  /** Records of an unknown kind just before a list of messages may belong to it. */
  #followsUnknown = false;
  /** Plain text before the first record, which is no error if that record was printed. */
  #preamble: InputError | undefined;
  #hasRecord = false;
  #isPiece = false;
  #itemSize = 0;
  /** The position of the next item in the array that is being read, and that array's line. */
  #position = 0;
  #arrayLine: number | undefined;

  constructor(file: string) {
    this.#file = file;
  }

  async *read(bytes: ByteStream): AsyncGenerator<SourceItem> {
    try {
      for await (const record of readRecords(bytes)) yield* this.#readRecord(record);
    } catch (cause) {
      if (this.#list) this.#list.isDamaged = true;
      yield new InputError({ file: this.#file, reason: causeOf(cause), cause });
    }
    if (this.#preamble) yield this.#preamble;
    yield* this.#endList();
    for (const [format, log] of this.#logs)
      yield* this.#attempt(undefined, () => this.#placed(log.finish(), undefined, format));
  }

  *#readRecord(record: SourceRecord): Generator<SourceItem> {
    const { line, continues = false } = record;
    const wasInArray = this.#isInArray;
    if (this.#preamble) {
      const first = 'value' in record && isFields(record.value) && containerOf(record.value);
      if (!(first && 'isPrinted' in first)) yield this.#preamble;
      this.#preamble = undefined;
    }
    const isFirst = !this.#hasRecord;
    this.#hasRecord = true;
    if ('problem' in record) {
      if (record.isPlainText && this.#list && 'isPrinted' in this.#list.container) return;
      if (this.#list) this.#list.isDamaged = true;
      this.#isInArray = continues;
      const { problem: reason, cause } = record;
      const error = new InputError({ file: this.#file, line, reason, cause });
      if (record.isPlainText && isFirst) this.#preamble = error;
      else yield error;
      const spans = lostSpansIn(record.unparsed ?? '');
      if (spans.length > 0) yield { spans, size: 0, source: this.#sourceOf(line, 'otlp') };
      if (wasInArray && !continues) yield* this.#endList();
      return;
    }
    const { value, size } = record;
    this.#isPiece = continues;
    this.#itemSize = Array.isArray(value) ? size / value.length : size;
    if (Array.isArray(value)) {
      if (!wasInArray) {
        yield* this.#endList();
        [this.#position, this.#arrayLine] = [0, line];
      }
      for (const item of value) yield* this.#readValue(item, this.#arrayLine, this.#position++);
      this.#isInArray = continues;
    } else {
      yield* this.#readValue(value, line);
    }
    if (this.#list) this.#list.size += size;
    const isSession = this.#list && 'readThreads' in this.#list.container;
    if (this.#list && this.#list.size > (isSession ? limits.runBytes : limits.recordBytes)) {
      this.#list = undefined;
      throw new StitchguardError(isSession ? sessionTooLarge : tooLarge);
    }
    if (Array.isArray(value) && !continues) yield* this.#endList();
  }

  *#readValue(value: Json, line: number | undefined, position?: number): Generator<SourceItem> {
    const open = this.#list?.container;
    const container =
      isFields(value) &&
      (open && 'continuesWith' in open && open.continuesWith(value) ? open : containerOf(value));
    const id = this.#idOf(line, position);
    if (container && ('readEvents' in container || 'readThreads' in container)) {
      if (open !== container) yield* this.#endList();
      this.#list ??= { container, events: [], line, size: 0, isDamaged: this.#followsUnknown };
      this.#list.events.push(value);
      this.#followsUnknown = false;
    } else if (container) {
      this.#followsUnknown = false;
      yield* this.#endList();
      yield* this.#attempt(line, () => this.#readWith(container, value, line, id));
    } else if (this.#list) {
      this.#list.events.push(value);
    } else if (isFields(value) && pageOf(value)?.isEmpty) {
      yield { spans: [], size: 0, source: this.#sourceOf(line, ''), page: pageOf(value) };
    } else if (Array.isArray(value) && value.length > 0) {
      for (const item of value) yield* this.#readValue(item, line, position);
      yield* this.#endList(id);
    } else {
      const holds = isOwnRecord(value, this.#file) ? 'other' : 'unknown';
      this.#followsUnknown = holds === 'unknown';
      yield new NotATraceError({ file: this.#file, line, reason: UNKNOWN, holds });
    }
  }

  #readWith(
    container: Exclude<Container, EventList['container']>,
    record: Fields,
    line: number | undefined,
    id: string,
  ): SourceItem[] {
    const { name } = container;
    if ('readRun' in container) {
      const run = container.readRun(record, id);
      if (pageOf(record)?.hasMore) run.gaps.push(pageGap);
      return this.#placed([run], line, name);
    }
    if ('readSpans' in container) {
      const all = container.readSpans(record);
      const page = pageOf(record);
      const batch = {
        spans: all.filter(hasIds),
        size: this.#itemSize,
        source: this.#sourceOf(line, name),
        // A piece of a long page has yet to say whether more pages follow.
        page: this.#isPiece && !page?.hasMore ? undefined : page,
      };
      if (batch.spans.length === all.length) return [batch];
      const cause = new StitchguardError(
        `${counted(all.length - batch.spans.length, 'span')} without a trace id or a span id`,
      );
      const error = new InputError({ file: this.#file, line, reason: cause.message, cause });
      return batch.spans.length > 0 ? [error, batch] : [error];
    }
    const log = this.#logs.get(name) ?? container.open();
    this.#logs.set(name, log);
    return this.#placed(log.add(record, line), line, name);
  }

  #placed(runs: Run[], line: number | undefined, format: string): Run[] {
    return runs.map((run) => ({
      ...run,
      source: this.#sourceOf(run.source?.line ?? line, format),
    }));
  }

  *#endList(id?: string): Generator<SourceItem> {
    if (!this.#list) return;
    const { container, events, line, size, isDamaged } = this.#list;
    this.#list = undefined;
    yield* this.#attempt(line, () => {
      if ('readEvents' in container) {
        const run = container.readEvents(events, id ?? this.#idOf(line));
        if (isDamaged) run.gaps.push(damagedGap);
        return this.#placed([run], line, container.name);
      }
      const threads = container.readThreads(events.filter(isFields), this.#file);
      const source = this.#sourceOf(line, container.name);
      const unnamed = id ?? this.#idOf(line);
      let count = 0;
      let latest = unnamed;
      return threads.map((thread) => {
        if (isDamaged || !events.every(isFields))
          thread.entries.push({ type: 'media', gap: damagedGap, source: '' });
        // A session without an id is known by its place, also to the subagents that follow it.
        if (thread.id === '') {
          latest = count++ === 0 ? unnamed : `${unnamed}#${count - 1}`;
          thread.id = latest;
        }
        if (thread.parent === '') thread.parent = latest;
        return { thread, source, size: size / threads.length };
      });
    });
  }

  #attempt(line: number | undefined, read: () => SourceItem[]): SourceItem[] {
    try {
      return read();
    } catch (cause) {
      return [new InputError({ file: this.#file, line, reason: messageOf(cause), cause })];
    }
  }

  #idOf(line: number | undefined, position?: number): string {
    return `${basename(this.#file)}:${line ?? 1}${position === undefined ? '' : `#${position}`}`;
  }

  #sourceOf(line: number | undefined, format: string): RunSource {
    return { file: this.#file, ...(line !== undefined && { line }), format };
  }
}
