import type { Gap } from '../../core/report.ts';
import type { Run } from '../../core/run.ts';
import { Assembly } from '../../ingest/spans/assembly.ts';
import type { Span } from '../../ingest/spans/span.ts';
import { type RunRecord, runOfRecords } from '../guard-records.ts';
import type { StoredPart } from '../store/find-group.ts';
import { storedId, type UploadedSpans } from '../store/pack-parts.ts';
import { unseal } from '../store/seal.ts';
import type { Origin } from '../store/tables.ts';

export interface SealedRun {
  key: Uint8Array;
  /** The run's id, if its spans cannot be read. */
  id: string;
  parts: StoredPart[];
  /** Traces among the parts that belong to the run only if it made their call. */
  strays: { id: string; callId: string | null }[];
  gaps: Gap[];
}

export interface StoredRun {
  run: Run;
  origin: Origin;
  services: string[];
  /** Of a guard's log. */
  records?: RunRecord[];
  /** Of a run that is all whole spans from a tracer, which `withNextTurn` can add to. */
  spans?: { assembly: Assembly; bytes: number } | undefined;
}

type OpenPart = Omit<StoredPart, 'body'> & { json: string };

const unreadable: Gap = {
  message: 'Some stored spans cannot be read: they are damaged, or were sealed with another key.',
  remedy: 'Restore the storage key from a backup.',
};

const missingPage: Gap = {
  message: 'The export says that it is one page of more, and the others were not in its file.',
  remedy: 'Fetch every page, and upload them as one file.',
};

/** Whether some spans are known only from an export that was not whole. */
function lacksPage(uploads: UploadedSpans[]): boolean {
  const idsOf = (some: UploadedSpans[]): string[] =>
    some.flatMap(({ spans }) => spans.map(({ traceId, spanId }) => `${traceId} ${spanId}`));
  const whole = new Set(idsOf(uploads.filter((upload) => !upload.lacksPage)));
  return idsOf(uploads).some((id) => !whole.has(id));
}

const isTraced = (parts: OpenPart[]): boolean => parts.every(({ origin }) => origin === 'otlp');
const bytesOf = (parts: OpenPart[]): number =>
  parts.reduce((sum, { json }) => sum + json.length, 0);

function servicesOf(spans: Span[]): string[] {
  const byStart = spans.toSorted((a, b) => a.start - b.start);
  return [...new Set(byStart.flatMap(({ service }) => service?.slice(0, 200) ?? []))];
}

function runFrom(parts: OpenPart[]): Omit<StoredRun, 'run'> & { run?: Run } {
  const from = (origin: Origin): OpenPart[] => parts.filter((part) => part.origin === origin);
  const spansFrom = (origin: Origin): Span[] =>
    from(origin).flatMap(({ json }) => JSON.parse(json));
  // Where a guard and a tracer report under one id, the guard knows more: what it blocked.
  const logged = runOfRecords(spansFrom('guard'));
  if (logged) return { ...logged, origin: 'guard', services: [] };
  const uploads = from('upload').map(({ traceId, json }) => {
    return { traceId, content: JSON.parse(json) as Run | UploadedSpans };
  });
  const sent = spansFrom('otlp');
  const spans = sent.concat(
    uploads.flatMap(({ traceId, content }) =>
      'spans' in content ? content.spans.map((span) => ({ ...span, traceId })) : [],
    ),
  );
  const [upload] = uploads;
  const source = uploads.find(({ content }) => content.source)?.content.source;
  const files = source ? [source.file] : [];
  if (upload && !('spans' in upload.content) && spans.length === 0) {
    return { run: { ...upload.content, id: upload.traceId }, origin: 'upload', services: files };
  }
  const assembly = Assembly.of(spans);
  const run = assembly?.run();
  if (lacksPage(uploads.flatMap(({ content }) => ('spans' in content ? content : []))))
    run?.gaps.push(missingPage);
  if (upload && sent.length === 0) {
    // As in a scan, a trace with no steps is a run only if its file has nothing else.
    const isShown = run && (source || run.steps.length > 0);
    return {
      run: isShown ? { ...run, source } : undefined,
      origin: 'upload',
      services: [...servicesOf(spans), ...files],
    };
  }
  // Frameworks trace the making of each agent, which is no run, and has no words to miss.
  const isSetUp = spans.every(
    ({ attributes }) => attributes['gen_ai.operation.name'] === 'create_agent',
  );
  return {
    run: isSetUp && !run?.steps.length ? undefined : run,
    origin: 'otlp',
    services: servicesOf(spans),
    spans: assembly && isTraced(parts) ? { assembly, bytes: bytesOf(parts) } : undefined,
  };
}

function openParts({ key, parts }: SealedRun): OpenPart[] {
  return parts.flatMap(({ body, ...part }): OpenPart[] => {
    const json = unseal(body, key)?.toString();
    return json === undefined ? [] : [{ ...part, json }];
  });
}

/** The run with the parts of a later trace, unless it must be read anew with them. It uses up `stored`. */
export function withNextTurn(stored: StoredRun, turn: SealedRun): StoredRun | undefined {
  const opened = openParts(turn);
  if (!stored.spans || opened.length < turn.parts.length || !isTraced(opened)) return undefined;
  const { assembly, bytes } = stored.spans;
  const spans = opened.flatMap(({ json }): Span[] => JSON.parse(json));
  if (!assembly.add(spans)) return undefined;
  return {
    run: { ...assembly.run(), id: stored.run.id },
    origin: stored.origin,
    services: [...new Set([...stored.services, ...servicesOf(spans)])],
    spans: { assembly, bytes: bytes + bytesOf(opened) },
  };
}

/** The run that stored parts make, if they hold anything of an agent, and the strays that are its own. */
export function readStoredRun(sealed: SealedRun): {
  stored?: StoredRun;
  adopted: string[];
} {
  const { id, parts, strays, gaps } = sealed;
  const opened = openParts(sealed);
  const apart = new Set(strays.map((stray) => stray.id));
  const own = opened.filter(({ traceId }) => !apart.has(traceId));
  const adopted = strays
    .filter(({ callId }) => callId === null || own.some(({ json }) => json.includes(callId)))
    .map((stray) => stray.id);
  for (const stray of adopted) apart.delete(stray);
  const { run, ...about } = runFrom(opened.filter(({ traceId }) => !apart.has(traceId)));
  const isDamaged = opened.length < parts.length;
  if (!run && !isDamaged && gaps.length === 0) return { adopted };
  const whole = { id, steps: [], modelCalls: 0, toolCalls: 0, ...run };
  const allGaps = [...(run?.gaps ?? []), ...gaps, ...(isDamaged ? [unreadable] : [])];
  const spans = isDamaged || gaps.length > 0 || apart.size > 0 ? undefined : about.spans;
  return {
    stored: { ...about, spans, run: { ...whole, id: storedId(whole.id), gaps: allGaps } },
    adopted,
  };
}
