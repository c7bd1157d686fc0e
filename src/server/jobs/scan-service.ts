import { randomUUID } from 'node:crypto';
import type { Report, Verdict } from '../../core/report.ts';
import type { Exception, Settings } from '../../core/settings.ts';
import { accumulatedEvidence } from '../../engine/accumulated-evidence.ts';
import type { Session } from '../../engine/session.ts';
import { trailOf } from '../../engine/trail/trail.ts';
import type { Recalled } from '../../flow/stored/recall.ts';
import type { Scanner } from '../../scanner/create-scanner.ts';
import { detectorRules } from '../../scanner/detectors.ts';
import type { ExceptionList, ExceptionOffer, ExceptionScope } from '../api/exception-schemas.ts';
import { digestOf } from '../store/digest.ts';
import { type Analysis, toAnalysis } from './analysis.ts';
import { accountFor } from './guard-account.ts';
import { KeptRun, KeptRuns } from './kept-runs.ts';
import { readStoredRun, type SealedRun, type StoredRun } from './read-stored-run.ts';
import { readUpload } from './read-upload.ts';

export type ReadRequest = SealedRun & { exceptions: Exception[]; recalled?: Recalled[] };

interface AnalysisRequest extends ReadRequest {
  /** Given for a run that may grow: the name to keep it under until its next analysis. */
  keepAs?: string | undefined;
  /** The `token` of the run's last analysis, if the parts are only those of one later trace. */
  follows?: string | undefined;
}

export interface Analysed {
  analysis?: Analysis;
  adopted: string[];
  token?: string | undefined;
  /** What `follows` names is gone, or does not go on so: ask again with all the parts. */
  needsAll?: boolean;
}

export type Configured = Omit<ExceptionList['configured'][number], 'runs'>;

/** The work that takes time. It touches no database, so that it can run in a process of its own. */
export interface ScanService {
  /** How many calls are worth making at once. */
  concurrency: number;
  analyse(request: AnalysisRequest): Promise<Analysed>;
  /** The narrowest exception for a finding. Like `preview`, it asks no language model. */
  offer(
    request: ReadRequest & { finding: { rule: string; step: string } },
  ): Promise<ExceptionOffer>;
  /** The run's verdict with one more exception, and the findings that only this one hides. */
  preview(
    request: ReadRequest & { scope: ExceptionScope },
  ): Promise<{ verdict: Verdict; excused: string[] }>;
  /** The suppressions and exceptions of the config file. */
  configured(): Promise<Configured[]>;
  readUpload: typeof readUpload;
  /** Rejects if it can do no work. */
  check?(): Promise<void>;
  close(): Promise<void>;
}

/** An entry's id rests on its content, since its place may change with the file. */
function configuredIn({ suppress, exceptions = [] }: Settings): Configured[] {
  return Object.entries({ suppress, exceptions }).flatMap(([key, entries]) =>
    entries.map((entry, at) => {
      const id = `cf_${digestOf(key, { ...entry, reason: '' }).slice(0, 20)}`;
      return { id, place: `${key}[${at}]`, entry: { ...entry } };
    }),
  );
}

function refusalFor(rule: string): string | undefined {
  if (rule === accumulatedEvidence.id)
    return "It only adds up the run's other findings: make exceptions for those.";
  if (detectorRules.some(({ id }) => id === rule)) return undefined;
  return "It comes from a guard's policy or a language model, and only the built-in detectors have exceptions.";
}

export function createScanService(
  scanner: Scanner,
  options: { earlyStop?: boolean } = {},
): ScanService {
  const configured = configuredIn(scanner.engine.settings);
  const idAt = new Map(configured.map(({ place, id }) => [place, id]));

  const keptRuns = new KeptRuns();

  function toldBy({ masker }: Session, { records, run }: StoredRun) {
    return (report: Report) =>
      records ? accountFor({ records, steps: run.steps, report, masker }) : { report };
  }

  async function replay({ exceptions, recalled, ...sealed }: ReadRequest) {
    const { stored } = readStoredRun(sealed);
    if (!stored) return {};
    const terms = { ...options, exceptions };
    const session = await scanner.engine.replay({ ...stored.run, recalled }, terms);
    return { read: { session, told: toldBy(session, stored) } };
  }

  /** `since` is how many of its steps an earlier analysis has told the readings of. */
  async function analysisOf({ session, transcript }: KeptRun, stored: StoredRun, since: number) {
    const { origin, services } = stored;
    const account = toldBy(session, stored)(session.report(await scanner.opinionOn(session)));
    const excusedBy = account.report.suppressed.flatMap(({ by = [] }) =>
      by.map((name) => idAt.get(name) ?? name),
    );
    return {
      ...toAnalysis({ ...account, transcript: transcript.pack(), origin, services, excusedBy }),
      trail: trailOf(session, account.report, since),
    };
  }

  async function analyse(request: AnalysisRequest): Promise<Analysed> {
    const { keepAs, follows, exceptions, recalled, ...sealed } = request;
    const known = keepAs === undefined ? undefined : keptRuns.take(keepAs);
    const { stored, adopted } =
      follows === undefined
        ? readStoredRun(sealed)
        : { stored: known?.withTurn(follows, sealed), adopted: [] };
    const [run, terms] = [stored && { ...stored.run, recalled }, { ...options, exceptions }];
    const since = follows === undefined ? 0 : (known?.session.steps.length ?? 0);
    const grown = run && (await known?.growTo(run, terms)) ? known : undefined;
    if (follows !== undefined && !grown) {
      if (known && keepAs !== undefined) keptRuns.keep(keepAs, known);
      return { adopted, needsAll: true };
    }
    if (!stored || !run) return { adopted };
    const kept = grown ?? (await KeptRun.of(scanner.engine, run, terms));
    const analysis = await analysisOf(kept, stored, since);
    if (keepAs === undefined || options.earlyStop) return { analysis, adopted };
    kept.read = stored.spans && { token: randomUUID(), stored };
    keptRuns.keep(keepAs, kept);
    return { analysis, adopted, token: kept.read?.token };
  }

  return {
    concurrency: scanner.concurrency,
    analyse: (request) => keptRuns.inTurn(request.keepAs, () => analyse(request)),
    async offer({ finding: { rule, step }, ...request }) {
      const refusal = refusalFor(rule);
      if (refusal) return { refusal };
      const session = (await replay(request)).read?.session;
      const found = session
        ?.conclude()
        .found.find(({ signal }) => signal.rule.id === rule && signal.step.id === step);
      if (session && found) return session.excuses.offerFor(found.signal);
      return {
        refusal:
          "An exception covers it already, or the server's detectors do not report it: check that the server has the guard's config, spec and baseline.",
      };
    },
    async preview({ scope, exceptions, ...sealed }) {
      const id = 'preview';
      const { read } = await replay({
        ...sealed,
        exceptions: [...exceptions, { reason: '', ...scope, id }],
      });
      if (!read) return { verdict: 'incomplete', excused: [] };
      const { verdict, suppressed } = read.told(read.session.report()).report;
      const excused = suppressed.filter(({ by }) => by?.[0] === id).map(({ message }) => message);
      return { verdict, excused };
    },
    configured: async () => configured,
    readUpload,
    close: () => scanner.close(),
  };
}
