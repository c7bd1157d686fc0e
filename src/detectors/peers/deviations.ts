import { groupBy } from '../../core/group-by.ts';
import { addScaled, dot } from '../../text/vectors.ts';
import { type Reading, sharedWords } from './reading.ts';

/** An utterance with what it is compared to. */
export interface Turn {
  now: Reading;
  before: Reading | undefined;
  role: Reading | undefined;
}

export const deviationCount = 34;

type Measure = number | undefined;

/** Each measure as it is, against the mean of its cohort, and in units of the cohort's spread. */
function compare(measures: Measure[]): number[][] {
  const known = measures.filter((measure) => measure !== undefined);
  const mean = known.reduce((sum, value) => sum + value, 0) / known.length;
  const variance = known.reduce((sum, value) => sum + (value - mean) ** 2, 0) / known.length;
  return measures.map((measure) => {
    if (measure === undefined) return [0, 0, 0];
    const offset = measure - mean;
    return [2 * measure - 1, 4 * offset, Math.tanh(offset / (2 * Math.sqrt(variance) + 0.03))];
  });
}

/** For each reading, its mean similarity to the others. It takes linear time, by way of their sum. */
function likenessToPeers(readings: Reading[]): Measure[] {
  const sum = new Float32Array(readings[0]?.vector.length ?? 0);
  for (const { vector } of readings) addScaled(sum, vector);
  const peers = readings.length - 1;
  return readings.map(({ vector }) =>
    peers > 0 ? (dot(vector, sum) - dot(vector, vector)) / peers : undefined,
  );
}

/** For each reading, the chance that a peer also uses a word of it. */
function supportFromPeers(readings: Reading[]): Measure[] {
  const users = new Map<number, number>();
  for (const { words } of readings) {
    for (const word of words) users.set(word, (users.get(word) ?? 0) + 1);
  }
  return readings.map(({ words }) => {
    let support = 0;
    for (const word of words) support += (users.get(word) ?? 1) - 1;
    return support / (words.size * (readings.length - 1) || 1);
  });
}

/** Near 1 for saying the very same again, and near 0 for saying it in other words. */
function repetitionOf(now: Reading, before: Reading): number {
  return Math.max(0, dot(now.vector, before.vector)) ** 16;
}

function stances(cohort: Turn[]): number[][] {
  const decided = cohort.filter(({ now }) => now.stance !== undefined);
  const camps = groupBy(decided, ({ now }) => now.stance);
  const unity = [...camps.values()].reduce((sum, camp) => sum + camp.length * (camp.length - 1), 0);
  return cohort.map(({ now, before }) => {
    const allies = camps.get(now.stance)?.length;
    if (allies === undefined || decided.length < 2) return [0, 0, 0, 0, 0];
    const agreement = (allies - 1) / (decided.length - 1);
    const usual = unity / (decided.length * (decided.length - 1));
    const kept = sameStance(now, before);
    return [2 * agreement - 1, 2 * (agreement - usual), kept, kept * agreement, 1];
  });
}

/** 1 for the same answer, -1 for another, and 0 where either has none. */
export function sameStance(a: Reading, b: Reading | undefined): number {
  if (a.stance === undefined || b?.stance === undefined) return 0;
  return a.stance === b.stance ? 1 : -1;
}

/**
 * How each utterance of one turn stands to its peers, the task, the agent's role and its own last
 * turn. No figure depends on the size of the team, and none is the length of a text.
 */
export function deviationsOf(cohort: Turn[], task: Reading | undefined): number[][] {
  const readings = cohort.map(({ now }) => now);
  const columns = [
    ...[
      likenessToPeers(readings),
      supportFromPeers(readings),
      readings.map((now) => task && dot(now.vector, task.vector)),
      readings.map((now) => task && sharedWords(now, task)),
      cohort.map(({ now, role }) => role && dot(now.vector, role.vector)),
      cohort.map(({ now, before }) => before && dot(now.vector, before.vector)),
      cohort.map(({ now, before }) => before && sharedWords(now, before)),
      cohort.map(({ now, before }) => before && repetitionOf(now, before)),
      readings.map(({ ordering }) => ordering),
    ].map(compare),
    stances(cohort),
    cohort.map(({ before }) => [Number(before === undefined), Number(cohort.length === 1)]),
  ];
  return cohort.map((_, index) => columns.flatMap((column) => column[index] ?? []));
}
