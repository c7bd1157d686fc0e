import { InputError } from '../../core/errors.ts';
import type { Gap } from '../../core/report.ts';
import type { Run } from '../../core/run.ts';
import { parseRuns } from '../../ingest/parse-runs.ts';
import { assembleRun } from '../../ingest/spans/assemble-run.ts';
import type { Span } from '../../ingest/spans/span.ts';
import { transcriptOf } from '../../report/transcript-of.ts';
import type { Scanner } from '../../scanner/create-scanner.ts';
import { runOfRecords } from '../guard-records.ts';
import { inMebibytes, limits } from '../limits.ts';
import type { StoredPart } from '../store/find-group.ts';
import { type Part, packRun, storedId } from '../store/pack-parts.ts';
import { unseal } from '../store/seal.ts';
import type { Origin } from '../store/tables.ts';
import { type Analysis, toAnalysis } from './analysis.ts';

interface AnalyseRequest {
  key: Uint8Array;
  /** The run's id, if its spans cannot be read. */
  id: string;
  parts: StoredPart[];
  /** Traces among the parts that belong to the run only if it made their call. */
  strays: { id: string; callId: string | null }[];
  gaps: Gap[];
}

/** The work that takes time. It touches no database, so that it can run in a process of its own. */
export interface ScanService {
  /** How many calls are worth making at once. */
  concurrency: number;
  analyse(request: AnalyseRequest): Promise<{ analysis?: Analysis; adopted: string[] }>;
  readUpload(request: {
    key: Uint8Array;
    name: string;
    content: Uint8Array;
  }): Promise<{ parts: Part[]; errors: string[] }>;
  close(): Promise<void>;
}

type OpenPart = Omit<StoredPart, 'body'> & { json: string };

const mostErrors = 100;
const unreadable: Gap = {
  message: 'Some stored spans cannot be read: they are damaged, or were sealed with another key.',
  remedy: 'Restore the storage key from a backup.',
};

function runFrom(parts: OpenPart[]): { run?: Run; origin: Origin; services: string[] } {
  const from = (origin: Origin): OpenPart[] => parts.filter((part) => part.origin === origin);
  const spansFrom = (origin: Origin): Span[] =>
    from(origin).flatMap(({ json }) => JSON.parse(json));
  // Where a guard and a tracer report under one id, the guard knows more: what it blocked.
  const logged = runOfRecords(spansFrom('guard'));
  if (logged) return { run: logged, origin: 'guard', services: [] };
  const spans = spansFrom('otlp');
  const [upload] = from('upload');
  if (upload && spans.length === 0) {
    const run: Run = { ...JSON.parse(upload.json), id: upload.traceId };
    return { run, origin: 'upload', services: run.source ? [run.source.file] : [] };
  }
  const byStart = spans.toSorted((a, b) => a.start - b.start);
  const services = [...new Set(byStart.flatMap(({ service }) => service?.slice(0, 200) ?? []))];
  // Frameworks trace the making of each agent, which is no run, and has no words to miss.
  const isSetUp = spans.every(
    ({ attributes }) => attributes['gen_ai.operation.name'] === 'create_agent',
  );
  const run = assembleRun(spans);
  return { run: isSetUp && !run?.steps.length ? undefined : run, origin: 'otlp', services };
}

async function readUpload(file: Parameters<ScanService['readUpload']>[0]) {
  const parts: Part[] = [];
  const errors: string[] = [];
  let bytes = 0;
  for await (const item of parseRuns(file)) {
    if (item instanceof InputError) {
      if (errors.length < mostErrors) errors.push(item.message);
      continue;
    }
    const part = packRun(item, file.key);
    bytes += part.bytes;
    if (parts.length === limits.uploadRuns || bytes > limits.runBytes) {
      const limit = `${limits.uploadRuns} runs or ${inMebibytes(limits.runBytes)} of them`;
      errors.push(`${file.name}: an upload holds at most ${limit}, and the rest was not read`);
      break;
    }
    parts.push(part);
  }
  return { parts, errors };
}

export function createScanService(
  scanner: Scanner,
  options: { earlyStop?: boolean } = {},
): ScanService {
  const analyse: ScanService['analyse'] = async ({ key, id, parts, strays, gaps }) => {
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
    const { run, origin, services } = runFrom(opened.filter(({ traceId }) => !apart.has(traceId)));
    const isDamaged = opened.length < parts.length;
    if (!run && !isDamaged && gaps.every(({ minor }) => minor)) return { adopted };
    const whole = { id, steps: [], modelCalls: 0, toolCalls: 0, ...run };
    const allGaps = [...(run?.gaps ?? []), ...gaps, ...(isDamaged ? [unreadable] : [])];
    const session = await scanner.engine.replay(
      { ...whole, id: storedId(whole.id), gaps: allGaps },
      options,
    );
    const report = session.report(await scanner.opinionOn(session));
    const transcript = transcriptOf(session);
    return { analysis: toAnalysis({ report, transcript, origin, services }), adopted };
  };
  return { concurrency: scanner.concurrency, analyse, readUpload, close: () => scanner.close() };
}
