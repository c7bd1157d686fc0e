/**
 * What a scan process keeps of the runs that are still growing, so that the next analysis reads
 * only what is new. It is a cache: whatever is missing or differs is read from the start.
 */
import { isDeepStrictEqual } from 'node:util';
import { LRUCache } from 'lru-cache';
import type { Gap } from '../../core/report.ts';
import { type Step, textOf } from '../../core/step.ts';
import type { Engine } from '../../engine/create-engine.ts';
import type { Session } from '../../engine/session.ts';
import { memoryFor, usableHeap } from '../../flow/fit-run.ts';
import { withEmbeddedText } from '../../text/attachments/read-embedded.ts';
import { GrowingTranscript } from './growing-transcript.ts';
import { type SealedRun, type StoredRun, withNextTurn } from './read-stored-run.ts';

type Run = Parameters<Engine['replay']>[0];
type Terms = NonNullable<Parameters<Engine['replay']>[1]>;

const keptBytes = Math.floor(Math.min(400 * 2 ** 20, usableHeap() / 3));
/** Short runs have room of their own, so that a stream of them drives out no long one. */
const shortRuns = { each: 8 * 2 ** 20, all: 32 * 2 ** 20 };
/** The steps that a session has read depend on these. */
const fixedParts = ['id', 'spec', 'owner', 'recalled'] as const;
const keptMs = 15 * 60_000;
/** Parsed spans, and the messages that were read from them, take this many times their JSON. */
const spanGrowth = 3;

/** Steps that are read again mostly share their values, which makes this quick. */
function isSameStep(a: Step, b: Step | undefined): boolean {
  if (!b) return false;
  const [first, second] = [a, b] as unknown as [Record<string, unknown>, Record<string, unknown>];
  for (const key in first) if (first[key] !== second[key]) return isDeepStrictEqual(a, b);
  for (const key in second) if (!(key in first)) return false;
  return true;
}

export class KeptRun {
  readonly session: Session;
  readonly transcript: GrowingTranscript;
  /** Its spans, if they can be added to, and the name of the analysis that read them. */
  read: { token: string; stored: StoredRun } | undefined;
  readonly #terms: Terms;
  /** As they were stored, with their files still in them. */
  #run: Run;
  readonly #fileGaps: Gap[];
  #bytes: number;

  static async of(engine: Engine, run: Run, terms: Terms): Promise<KeptRun> {
    const { steps, gaps } = await withEmbeddedText({ ...run, gaps: [] });
    const session = await engine.replay({ ...run, steps, gaps: [...run.gaps, ...gaps] }, terms);
    return new KeptRun(session, { run, terms, gaps, bytes: bytesFor(steps) });
  }

  private constructor(
    session: Session,
    from: { run: Run; terms: Terms; gaps: Gap[]; bytes: number },
  ) {
    this.session = session;
    this.transcript = new GrowingTranscript(session);
    this.#run = from.run;
    this.#terms = from.terms;
    this.#fileGaps = from.gaps;
    this.#bytes = from.bytes;
  }

  get bytes(): number {
    return this.#bytes + spanGrowth * (this.read?.stored.spans?.bytes ?? 0);
  }

  /** Its spans with one more turn, if it still is as the analysis with this token left it. */
  withTurn(token: string, turn: SealedRun): StoredRun | undefined {
    const { read } = this;
    this.read = undefined;
    return read?.token === token ? withNextTurn(read.stored, turn) : undefined;
  }

  /** Reads the steps that `run` has more. False, with nothing read, unless it only has more. */
  async growTo(run: Run, terms: Terms): Promise<boolean> {
    const { steps, ...header } = run;
    const known = this.#run;
    const isSame =
      !terms.earlyStop &&
      isDeepStrictEqual(terms, this.#terms) &&
      fixedParts.every((part) => isDeepStrictEqual(run[part], known[part])) &&
      known.steps.every((step, at) => isSameStep(step, steps[at]));
    if (!isSame) return false;
    const more = await withEmbeddedText({
      ...run,
      steps: steps.slice(known.steps.length),
      gaps: [],
    });
    const bytes = this.#bytes + bytesFor(more.steps);
    if (bytes > keptBytes) return false;
    [this.#run, this.#bytes] = [run, bytes];
    this.#fileGaps.push(...more.gaps);
    this.session.revise({ ...header, gaps: [...run.gaps, ...this.#fileGaps] });
    for (const step of more.steps) await this.session.push(step);
    return true;
  }
}

function bytesFor(steps: Step[]): number {
  return steps.reduce((sum, step) => sum + memoryFor(textOf(step)), 0);
}

function cacheOf(maxSize: number): LRUCache<string, KeptRun> {
  const sizeCalculation = ({ bytes }: KeptRun): number => bytes + 1;
  return new LRUCache({ maxSize, sizeCalculation, ttl: keptMs, ttlAutopurge: true });
}

export class KeptRuns {
  readonly #short = cacheOf(shortRuns.all);
  readonly #long = cacheOf(keptBytes);
  readonly #turns = new Map<string, Promise<unknown>>();

  /** Two analyses of a run take turns, or the second would find it taken and start anew. */
  async inTurn<Result>(key: string | undefined, work: () => Promise<Result>): Promise<Result> {
    if (key === undefined) return work();
    const turn = Promise.resolve(this.#turns.get(key)).then(work, work);
    this.#turns.set(key, turn);
    return turn.finally(() => this.#turns.get(key) === turn && this.#turns.delete(key));
  }

  /** Whoever takes a run has it alone, and one whose analysis fails is not put back. */
  take(key: string): KeptRun | undefined {
    const run = this.#short.get(key) ?? this.#long.get(key);
    this.#short.delete(key);
    this.#long.delete(key);
    return run;
  }

  keep(key: string, run: KeptRun): void {
    this.take(key);
    if (run.bytes >= keptBytes) run.read = undefined;
    (run.bytes < shortRuns.each ? this.#short : this.#long).set(key, run);
  }
}
