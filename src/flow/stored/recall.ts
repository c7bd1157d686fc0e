/** The ledger across runs: what one run stored, what another read, and how the two are matched. */
import { groupBy } from '../../core/group-by.ts';
import type { Arrival } from '../../core/incident.ts';
import { isPrincipal, type Trust } from '../../core/labels.ts';
import type { Origin } from '../../core/report.ts';
import type { LedgerEntry } from '../ledger.ts';
import { isSamePlace, type Place, placeOf, promptPlace } from './places.ts';
import { printsIn } from './prints.ts';

/** The sentences of one call that came from one place. It holds none of their text. */
export interface Write extends Origin {
  time?: number | undefined;
  place: Place;
  prints: number[];
  /** The label that the sentences had where they were first read. */
  trust: Trust;
  agent: string;
  tool: string;
  target: string;
  arrival?: Arrival | undefined;
}

/** A step that may hold what an earlier run stored. */
export interface Reading {
  step: string;
  time?: number | undefined;
  place: Place;
  prints: number[];
}

/** Sentences of a step that another run wrote. A guard is not told the `details`. */
export interface Recalled {
  step: string;
  prints: number[];
  origin: Origin;
  trust: Trust;
  details?: Pick<Write, 'agent' | 'tool' | 'target' | 'arrival' | 'time'>;
}

/** Finds what earlier runs wrote of a reading. */
export type Recall = (reading: Reading) => Promise<Recalled[]>;

/** For each step that is read, and for each call that writes. */
export const mostPrints = 50_000;

export type Read = Pick<LedgerEntry, 'step' | 'passages' | 'profile'>;

/** Where a step's text may have been stored, if anywhere. */
export function placeReadBy({ step, profile }: Read): Place | undefined {
  if (step.kind === 'instructions') return promptPlace;
  if (step.kind === 'input') return step.from === undefined ? promptPlace : undefined;
  if (step.kind !== 'tool-result' || step.from !== undefined || !profile) return undefined;
  // The result of a write only echoes it.
  const isEcho = profile.effects.includes('write') && !profile.language;
  return isEcho ? undefined : placeOf(profile, { store: step.store });
}

export function readingOf(read: Read): Reading | undefined {
  const place = placeReadBy(read);
  if (!place) return undefined;
  const prints = new Set<number>();
  for (const { words } of read.passages) {
    for (const print of printsIn(words)) prints.add(print);
    if (prints.size >= mostPrints) break;
  }
  const { id: step, time } = read.step;
  return prints.size > 0 ? { step, time, place, prints: [...prints] } : undefined;
}

/** `writesOf` gives the writes of other runs that have a print, the earliest first. */
export function recallFrom(
  reading: Reading,
  writesOf: (print: number) => Omit<Write, 'prints'>[] | undefined,
): Recalled[] {
  const { step, time = Number.POSITIVE_INFINITY, place } = reading;
  const hits: { print: number; write: Omit<Write, 'prints'> }[] = [];
  for (const print of reading.prints) {
    const write = writesOf(print)?.find(
      (one) => (one.time ?? 0) <= time && isSamePlace(one.place, place),
    );
    if (write) hits.push({ print, write });
  }
  return [...groupBy(hits, ({ write }) => write)].map(([write, own]) => {
    const { run, trust, agent, tool, target, arrival } = write;
    return {
      step,
      prints: own.map(({ print }) => print),
      origin: { run, step: write.step },
      trust,
      details: { agent, tool, target, arrival, time: write.time },
    };
  });
}

/** A store never raises a label, and whoever may ask for things there has no say in a prompt. */
export function labelAfterStore(now: Trust, written: Trust): Trust {
  if (written === 'data') return 'data';
  return isPrincipal(now) && !isPrincipal(written) ? 'agent' : now;
}
