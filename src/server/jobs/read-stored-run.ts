import type { Gap } from '../../core/report.ts';
import type { Run } from '../../core/run.ts';
import { assembleRun } from '../../ingest/spans/assemble-run.ts';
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

interface StoredRun {
  run: Run;
  origin: Origin;
  services: string[];
  /** Of a guard's log. */
  records?: RunRecord[];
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
  const run = assembleRun(spans);
  if (lacksPage(uploads.flatMap(({ content }) => ('spans' in content ? content : []))))
    run?.gaps.push(missingPage);
  const byStart = spans.toSorted((a, b) => a.start - b.start);
  const services = [...new Set(byStart.flatMap(({ service }) => service?.slice(0, 200) ?? []))];
  if (upload && sent.length === 0) {
    // As in a scan, a trace with no steps is a run only if its file has nothing else.
    const isShown = run && (source || run.steps.length > 0);
    return {
      run: isShown ? { ...run, source } : undefined,
      origin: 'upload',
      services: [...services, ...files],
    };
  }
  // Frameworks trace the making of each agent, which is no run, and has no words to miss.
  const isSetUp = spans.every(
    ({ attributes }) => attributes['gen_ai.operation.name'] === 'create_agent',
  );
  return { run: isSetUp && !run?.steps.length ? undefined : run, origin: 'otlp', services };
}

/** The run that stored parts make, if they hold anything of an agent, and the strays that are its own. */
export function readStoredRun({ key, id, parts, strays, gaps }: SealedRun): {
  stored?: StoredRun;
  adopted: string[];
} {
  const opened = parts.flatMap(({ body, ...part }): OpenPart[] => {
    const json = unseal(body, key)?.toString();
    return json === undefined ? [] : [{ ...part, json }];
  });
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
  return {
    stored: { ...about, run: { ...whole, id: storedId(whole.id), gaps: allGaps } },
    adopted,
  };
}
