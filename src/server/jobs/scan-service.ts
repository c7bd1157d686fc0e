import type { Report, Verdict } from '../../core/report.ts';
import type { Exception, Settings } from '../../core/settings.ts';
import { accumulatedEvidence } from '../../engine/accumulated-evidence.ts';
import { trailOf } from '../../engine/trail/trail.ts';
import type { Recalled } from '../../flow/stored/recall.ts';
import { transcriptOf } from '../../report/transcript-of.ts';
import type { Scanner } from '../../scanner/create-scanner.ts';
import { detectorRules } from '../../scanner/detectors.ts';
import type { ExceptionList, ExceptionOffer, ExceptionScope } from '../api/exception-schemas.ts';
import { digestOf } from '../store/digest.ts';
import { type Analysis, toAnalysis } from './analysis.ts';
import { accountFor } from './guard-account.ts';
import { readStoredRun, type SealedRun } from './read-stored-run.ts';
import { readUpload } from './read-upload.ts';

export type ReadRequest = SealedRun & { exceptions: Exception[]; recalled?: Recalled[] };
export type Configured = Omit<ExceptionList['configured'][number], 'runs'>;

/** The work that takes time. It touches no database, so that it can run in a process of its own. */
export interface ScanService {
  /** How many calls are worth making at once. */
  concurrency: number;
  analyse(request: ReadRequest): Promise<{ analysis?: Analysis; adopted: string[] }>;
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

  async function replay({ exceptions, recalled, ...sealed }: ReadRequest) {
    const { stored, adopted } = readStoredRun(sealed);
    if (!stored) return { adopted };
    const { run, records, origin, services } = stored;
    const session = await scanner.engine.replay({ ...run, recalled }, { ...options, exceptions });
    const { masker } = session;
    const told = (report: Report) =>
      records ? accountFor({ records, steps: run.steps, report, masker }) : { report };
    return { adopted, read: { session, told, origin, services } };
  }

  return {
    concurrency: scanner.concurrency,
    async analyse(request) {
      const { read, adopted } = await replay(request);
      if (!read) return { adopted };
      const { session, told, origin, services } = read;
      const account = told(session.report(await scanner.opinionOn(session)));
      const excusedBy = account.report.suppressed.flatMap(({ by = [] }) =>
        by.map((name) => idAt.get(name) ?? name),
      );
      const transcript = transcriptOf(session);
      const analysis = toAnalysis({ ...account, transcript, origin, services, excusedBy });
      return { analysis: { ...analysis, trail: trailOf(session, account.report) }, adopted };
    },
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
