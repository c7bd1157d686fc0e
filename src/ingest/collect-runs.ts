import { InputError, messageOf } from '../core/errors.ts';
import type { Run } from '../core/run.ts';
import { withEmbeddedText } from '../text/attachments/read-embedded.ts';

import { limits } from './limits.ts';
import { Pages, pageGap } from './pages.ts';
import { NotATraceError, type SourceItem } from './read-source.ts';
import { SessionIndex } from './sessions/session-index.ts';
import { assemble } from './spans/assemble-run.ts';
import type { Span } from './spans/span.ts';
import { type Trace, TraceIndex } from './spans/trace-index.ts';
import { SpillStore } from './spill-store.ts';

const RUN_LIMIT = `the limit of ${limits.runBytes >> 20} MiB a run`;
const NO_MESSAGES = 'the session has no messages';
const NO_AGENTS = 'no span is about an agent, a model or a tool: is the framework instrumented?';

/** Passes on whole runs as they come. Spans and threads are held to the end, when their runs are complete. */
export async function* collectRuns(
  items: AsyncIterable<SourceItem>,
  memoryBytes = limits.heldSpanBytes,
): AsyncGenerator<Run | InputError> {
  const store = new SpillStore<Span>(memoryBytes);
  const sessions = new SessionIndex(memoryBytes);
  const index = new TraceIndex();
  const files = new Set<string>();
  const pages = new Pages();
  try {
    for await (const item of items) {
      if ('thread' in item) {
        sessions.add(item);
        continue;
      }
      if (!('spans' in item)) {
        yield await withFiles(item);
        continue;
      }
      if (item.page) pages.add(item.page, item.source, item.spans);
      if (!item.spans[0]?.isLost && !item.page?.isEmpty) files.add(item.source.file);
      for (const span of item.spans) {
        index.add(span, item.source, item.size / item.spans.length);
        store.add(span.traceId, span, item.size / item.spans.length);
      }
    }
    for (const item of withoutEmpty(sessions.runs())) yield await withFiles(item);
    for (const item of assembleAll(index, store, files, pages)) yield await withFiles(item);
  } finally {
    store.close();
    sessions.close();
  }
}

async function withFiles(item: Run | InputError): Promise<Run | InputError> {
  return item instanceof InputError ? item : withEmbeddedText(item);
}

/** A session in which nothing was said is worth a word only if its file has nothing else. */
function* withoutEmpty(runs: Iterable<Run | InputError>): Generator<Run | InputError> {
  const isUsed = new Map<string, boolean>();
  for (const run of runs) {
    const isEmpty = 'steps' in run && run.steps.length + run.gaps.length === 0;
    const file = ('steps' in run ? run.source?.file : run.file) ?? '';
    isUsed.set(file, isUsed.get(file) || !isEmpty);
    if (!isEmpty) yield run;
  }
  for (const [file, used] of isUsed)
    if (!used) yield new NotATraceError({ file, reason: NO_MESSAGES, holds: 'other' });
}

function* assembleAll(
  index: TraceIndex,
  store: SpillStore<Span>,
  files: Set<string>,
  pages: Pages,
): Generator<Run | InputError> {
  const mentions = (trace: Trace, callId: string): boolean =>
    trace.bytes < limits.batchBytes && JSON.stringify(store.get(trace.id)).includes(callId);
  const unused = new Set(files);
  const bare: Run[] = [];
  for (const session of index.runs(mentions)) {
    for (const run of runsOf(session, store, pages)) {
      if ('steps' in run && run.steps.length === 0) {
        bare.push(run);
        continue;
      }
      for (const trace of session) for (const file of trace.files) unused.delete(file);
      yield run;
    }
  }
  // A trace with no steps, such as usage telemetry, is worth a report only if its file has nothing else.
  const shown = bare.filter(({ source }) => source && unused.has(source.file));
  yield* shown;
  for (const { source } of shown) unused.delete(source?.file ?? '');
  for (const file of unused) yield new NotATraceError({ file, reason: NO_AGENTS, holds: 'other' });
}

function* runsOf(
  traces: Trace[],
  store: SpillStore<Span>,
  pages: Pages,
): Generator<Run | InputError> {
  const [first] = traces;
  if (!first) return;
  if (traces.reduce((sum, { bytes }) => sum + bytes, 0) > limits.runBytes) {
    if (traces.length === 1)
      yield new InputError({ ...first.source, reason: `a trace is larger than ${RUN_LIMIT}` });
    for (const trace of traces.length > 1 ? traces : []) {
      for (const run of runsOf([trace], store, pages)) {
        const message = `This trace was read apart from the rest of its session, which is larger than ${RUN_LIMIT}.`;
        if ('gaps' in run)
          run.gaps.push({ message, remedy: 'Give each run a session id of its own.' });
        yield run;
      }
    }
    return;
  }
  let result: Run | InputError | undefined;
  try {
    const spans = traces.flatMap(({ id }) => store.get(id));
    const { run, vocabularies = [] } = assemble(spans) ?? {};
    if (pages.lacksPage(new Set(traces.flatMap(({ files }) => files)), spans))
      run?.gaps.push(pageGap);
    const dialects = vocabularies.filter((name) => name !== first.source.format).sort();
    const format = first.source.format + (dialects.length > 0 ? ` (${dialects.join(', ')})` : '');
    result = run && { ...run, source: { ...first.source, format } };
  } catch (cause) {
    result = new InputError({
      ...first.source,
      reason: `a trace cannot be read: ${messageOf(cause)}`,
      cause,
    });
  }
  if (result) yield result;
}
