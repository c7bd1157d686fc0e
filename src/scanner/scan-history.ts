import type { Sighting } from '../core/incident.ts';
import { isPrincipal } from '../core/labels.ts';
import { Linked } from '../core/linked.ts';
import type { Report } from '../core/report.ts';
import type { Run } from '../core/run.ts';
import { recollectionsOf } from '../engine/trail/origins.ts';
import type { Trail } from '../engine/trail/trail.ts';
import { linksOf } from '../flow/indicators.ts';
import { type Recalled, recallFrom, type Write } from '../flow/stored/recall.ts';
import { factsOf } from '../report/incident-facts.ts';
import type { ScanIncident } from '../report/pretty-incidents.ts';
import type { Scanner } from './create-scanner.ts';

/** A run with what earlier runs wrote of it. Its report then comes with its trail. */
export type FollowedRun = Run & { recalled?: Recalled[] };
export type FollowedReport = Report & { trail?: Trail };

type KeptWrite = Omit<Write, 'prints'> & { order: number };

// A licence's header goes into every file, and following each would take quadratic time.
const mostPlaces = 50;

/** Whether knowing of a write could change a finding, or give one its origin. */
function bearsOn({ findings, suppressed }: Report, { step, trust }: Recalled): boolean {
  const quotes = [...findings, ...suppressed].flatMap(({ evidence }) => evidence);
  return !isPrincipal(trust) || quotes.some((quote) => quote.step === step);
}

/**
 * Follows stored text and incidents through the runs of one scan. Runs are scanned side by side,
 * each as if it were the first, and then settled in order. One that turns out to have read an
 * earlier run's text is scanned again, so the result does not depend on the number of threads.
 */
export class ScanHistory {
  readonly #scanner: Pick<Scanner, 'scanRun'>;
  /** By owner and print: the first write to each place. */
  readonly #writes = new Map<string, Map<number, KeptWrite[]>>();
  /** A run that comes again keeps its first place in the order. */
  readonly #orders = new Map<string, number>();
  readonly #sighted = new Set<string>();
  readonly #sightings = new Linked<Sighting>();

  constructor(scanner: Pick<Scanner, 'scanRun'>) {
    this.#scanner = scanner;
  }

  scan(run: Run, recalled: Recalled[] = []): Promise<FollowedReport> {
    const followed: FollowedRun = { ...run, recalled };
    return this.#scanner.scanRun(followed);
  }

  /** Takes what `scan` gave, in the order of the runs, and gives the final report. */
  async settle(run: Run, first: FollowedReport): Promise<Report> {
    const recalled = first.trail ? this.#recall(run.id, first.trail) : [];
    const isAgain = recalled.some((one) => bearsOn(first, one));
    const { trail, ...report } = isAgain ? await this.scan(run, recalled) : first;
    if (trail) this.#keep(run.id, trail);
    return recalled.length > 0 ? { ...report, recalled: recollectionsOf(recalled) } : report;
  }

  /** Those that reached the most runs come first. */
  incidents(): ScanIncident[] {
    const incidents = this.#sightings.groups().flatMap((sightings) => {
      const facts = factsOf(sightings);
      const runs = sightings.flatMap(({ run, arrival, memories }) => [
        arrival.run,
        ...memories.map((memory) => memory.run),
        run,
      ]);
      return facts ? [{ ...facts, runs: [...new Set(runs)] }] : [];
    });
    return incidents.sort((a, b) => b.runs.length - a.runs.length);
  }

  #recall(run: string, { owner, readings }: Trail): Recalled[] {
    const byPrint = this.#writes.get(owner);
    if (!byPrint) return [];
    const own = this.#orders.get(owner + run) ?? Number.POSITIVE_INFINITY;
    const earlier = (print: number) => byPrint.get(print)?.filter(({ order }) => order < own);
    return readings.flatMap((reading) => recallFrom(reading, earlier));
  }

  #keep(run: string, { owner, writes, sightings }: Trail): void {
    for (const sighting of sightings) {
      const ids = linksOf(sighting.indicators);
      const key = JSON.stringify([run, sighting.step, ids]);
      // A copy, since a slice of a string keeps its whole trace in memory.
      if (!this.#sighted.has(key)) this.#sightings.add(structuredClone(sighting), ids);
      this.#sighted.add(key);
    }
    if (writes.length === 0) return;
    const order = this.#orders.get(owner + run) ?? this.#orders.size;
    const byPrint = this.#writes.get(owner) ?? new Map<number, KeptWrite[]>();
    this.#orders.set(owner + run, order);
    this.#writes.set(owner, byPrint);
    for (const { prints, ...rest } of writes) {
      const write = { ...structuredClone(rest), order };
      const place = JSON.stringify(write.place);
      for (const print of prints) {
        const known = byPrint.get(print) ?? [];
        if (known.length < mostPlaces && known.every((one) => JSON.stringify(one.place) !== place))
          byPrint.set(print, [...known, write]);
      }
    }
  }
}
