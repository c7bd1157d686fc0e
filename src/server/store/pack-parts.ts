import { createHmac } from 'node:crypto';
import type { Run, RunSource } from '../../core/run.ts';
import { LoneCalls } from '../../ingest/spans/lone-calls.ts';
import { sessionOf } from '../../ingest/spans/session-of.ts';
import type { Span } from '../../ingest/spans/span.ts';
import { UNIQUE_ID_LENGTH } from '../../ingest/spans/span-ids.ts';
import { isToolWork } from '../../ingest/spans/trace-index.ts';
import { understandSpan } from '../../ingest/spans/understand-span.ts';
import { maxNameLength } from '../api/field-schemas.ts';
import { storable } from './database.ts';
import { digestOf } from './digest.ts';
import { seal } from './seal.ts';
import { holds, type Origin, type Tables } from './tables.ts';

/** What one request holds of one trace, ready to store. */
export interface Part {
  traceId: string;
  origin: Origin;
  digest: string;
  spans: number;
  bytes: number;
  body: Uint8Array;
  sessions: string[];
  echoes: Omit<Tables['echoes'], 'trace_id'>[];
  spanIds: Omit<Tables['span_ids'], 'trace_id'>[];
  holds: number;
  callId: string | null;
  firstUs: number;
  lastUs: number;
}

/** What a scan of an upload alone knows of a run, beyond its spans. */
export interface UploadedRun {
  source?: RunSource | undefined;
  lacksPage?: boolean;
}

/** The spans of one trace in an upload, with what is known of the run that is named after it. */
export interface UploadedSpans extends UploadedRun {
  spans: Span[];
}

/** The id that a run is stored and asked for under. Nearly always, its own. */
export function storedId(id: string): string {
  const fits = id.length <= maxNameLength && id === storable(id) && !/^\.{0,2}$/.test(id);
  return fits ? id : `${storable(id.slice(0, 100))}~${digestOf(id).slice(0, 12)}`;
}

/** Keyed, so that a digest confirms no guess at a secret. */
function keyedDigest(json: string | Buffer, key: Uint8Array): string {
  return createHmac('sha256', key).update(json).digest('hex').slice(0, 32);
}

function sealed(content: unknown, key: Uint8Array) {
  const json = Buffer.from(JSON.stringify(content));
  return { digest: keyedDigest(json, key), bytes: json.length, body: seal(json, key) };
}

const unlinked = {
  sessions: [],
  echoes: [],
  spanIds: [],
  holds: holds.plumbing,
  callId: null,
  firstUs: 0,
  lastUs: 0,
};

function spanIdsOf(spans: Span[]): Part['spanIds'] {
  const telling = spans.filter(({ spanId }) => spanId.length >= UNIQUE_ID_LENGTH);
  const own = new Set(telling.map(({ spanId }) => spanId));
  const all = new Set([...own, ...telling.flatMap(({ parentId }) => parentId ?? [])]);
  return [...all].map((id) => ({ id: storedId(id), is_parent: Number(!own.has(id)) }));
}

/** What tells which other traces belong to the same run. */
function linksOf(spans: Span[], key: Uint8Array): Pick<Part, keyof typeof unlinked> {
  const sessions = new Set<string>();
  const lone = new LoneCalls<undefined>();
  const links: Pick<Part, keyof typeof unlinked> = { ...unlinked };
  const asTime = (time: number): number => (Number.isSafeInteger(time) ? Math.max(0, time) : 0);
  for (const span of spans) {
    const session = sessionOf(span);
    if (session !== undefined) sessions.add(session);
    const start = asTime(Math.floor(span.start));
    links.firstUs = Math.min(links.firstUs || start, start || links.firstUs);
    links.lastUs = Math.max(links.lastUs, asTime(Math.floor(span.end)));
    const mayBeLone = span.parentId === undefined && !span.isAddition;
    if (links.holds === holds.agents && !mayBeLone) continue;
    const meaning = understandSpan(span);
    const { kind, callId } = meaning;
    if (mayBeLone && (kind === 'model' || kind === 'tool')) lone.add(undefined, span, meaning);
    if (kind === 'model' || kind === 'agent') links.holds = holds.agents;
    else if (links.holds !== holds.agents && isToolWork(kind)) {
      links.holds = holds.tools;
      links.callId = callId === undefined ? null : storable(callId.slice(0, maxNameLength));
    }
  }
  const echoes = lone.marks.map((mark) => ({
    digest: keyedDigest(mark.key, key),
    is_repeat: Number(mark.isUse),
    at_us: asTime(Math.floor(mark.time)),
  }));
  const digests = [...sessions].map((session) => digestOf(session));
  return { ...links, echoes, spanIds: spanIdsOf(spans), sessions: digests };
}

function byTrace(spans: Span[]): [string, Span[]][] {
  const traces = new Map<string, Span[]>();
  for (const span of spans) {
    const known = traces.get(span.traceId);
    if (known) known.push(span);
    else traces.set(span.traceId, [span]);
  }
  return [...traces];
}

export function packSpans(spans: Span[], origin: 'otlp' | 'guard', key: Uint8Array): Part[] {
  return byTrace(spans).map(([id, own]) => ({
    traceId: storedId(id),
    origin,
    spans: own.length,
    ...sealed(own, key),
    ...(origin === 'otlp' ? linksOf(own, key) : unlinked),
  }));
}

/** Kept as spans, since the rest of a trace or a session may be in another file. */
export function packUploadedSpans(
  spans: Span[],
  runs: Map<string, UploadedRun>,
  key: Uint8Array,
): Part[] {
  return byTrace(spans).map(([id, own]) => ({
    traceId: storedId(id),
    origin: 'upload',
    spans: own.length,
    ...sealed({ spans: own, ...runs.get(id) } satisfies UploadedSpans, key),
    digest: keyedDigest(JSON.stringify([own, runs.get(id)?.lacksPage === true]), key),
    ...linksOf(own, key),
  }));
}

export function packRun(run: Run, key: Uint8Array): Part {
  // The same run in a file of another name is still the same run.
  const digest = keyedDigest(JSON.stringify({ ...run, source: undefined }), key);
  const traceId = storedId(run.id);
  return { traceId, origin: 'upload', spans: 0, ...sealed(run, key), digest, ...unlinked };
}
