import type { Matrix } from '../matrix.ts';

/** A threshold, and how it does on the held-out graphs that it was chosen on. */
export interface Validation {
  threshold: number;
  graphs: number;
  /** Over agents. */
  f1: number;
  /** The share of attack-free graphs in which an agent is accused, if there are any. */
  falseAlarms: number | null;
}

type Scored = { logits: Matrix; attackers: boolean[] };

const maxFalseAlarms = 0.02;
const maxRecentMistakes = 0.01;
const candidates = Array.from({ length: 61 }, (_, index) => index / 10 - 1);

function validate(graphs: Scored[], threshold: number): Validation {
  let [found, mistakes, benign, alarms] = [0, 0, 0, 0];
  for (const { logits, attackers } of graphs) {
    const flags = attackers.map((_, agent) => (logits.values[agent] ?? 0) >= threshold);
    found += flags.filter((flag, agent) => flag && attackers[agent]).length;
    mistakes += flags.filter((flag, agent) => flag !== attackers[agent]).length;
    if (attackers.includes(true)) continue;
    benign++;
    if (flags.includes(true)) alarms++;
  }
  const f1 = (2 * found) / (2 * found + mistakes || 1);
  return { threshold, graphs: graphs.length, f1, falseAlarms: benign > 0 ? alarms / benign : null };
}

/** The best F1 among thresholds that accuse at most 2% of attack-free teams. */
export function chooseThreshold(graphs: Scored[]): Validation {
  const all = candidates.map((threshold) => validate(graphs, threshold));
  const fewest = Math.min(...all.map(({ falseAlarms }) => falseAlarms ?? 0));
  const quiet = all.filter(
    ({ falseAlarms }) => (falseAlarms ?? 0) <= Math.max(fewest, maxFalseAlarms),
  );
  const best = Math.max(...quiet.map(({ f1 }) => f1));
  // A small sample ties over a wide range, and the middle of it is the safest.
  const tied = quiet.filter(({ f1 }) => f1 >= best - 0.003);
  return tied[Math.floor(tied.length / 2)] as Validation;
}

/**
 * The lowest threshold, from `least` up, at which the last turns accuse an honest agent in at most
 * 1% of teams. `peaks` has each team's highest such logit. No turncoat is needed to choose it.
 */
export function chooseRecentThreshold(peaks: number[], least: number): number | undefined {
  return candidates.find(
    (threshold) =>
      threshold >= least &&
      peaks.filter((peak) => peak >= threshold).length <= maxRecentMistakes * peaks.length,
  );
}
