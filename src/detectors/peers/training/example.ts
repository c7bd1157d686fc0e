import { groupBy } from '../../../core/group-by.ts';
import type { Random } from '../../../core/random.ts';
import { rewrite, type Team } from '../team.ts';

/** A team whose attackers are known. */
export interface Example {
  team: Team;
  /** By attacker: the turn from which it attacks. */
  attackers: Map<string, number>;
  /** Examples of one task are held out together. */
  task: string;
}

/** The example as it stood after this turn. */
export function upToTurn(example: Example, last: number): Example {
  return {
    ...example,
    team: rewrite(example.team, ({ turn, text }) => (turn <= last ? text : undefined)),
    attackers: new Map([...example.attackers].filter(([, from]) => from <= last)),
  };
}

const leastKept = 80;

/**
 * Cuts every reply to a length that says nothing about its speaker. In recordings the attackers
 * are the wordy ones, and a network that learned this would accuse any thorough agent.
 */
function crop(team: Team, random: Random): Team {
  const shortest = new Map<number, number>();
  for (const [turn, cohort] of groupBy(team.utterances, ({ turn }) => turn)) {
    shortest.set(
      turn,
      cohort.reduce((least, { text }) => Math.min(least, text.length), Infinity),
    );
  }
  const share = random.between(0.15, 1);
  const [alike, fromEnd] = [random.chance(0.5), random.chance(0.6)];
  return rewrite(team, ({ turn, text }) => {
    const bare = text.replace(/<\/?[A-Z][A-Z_]*>/g, '');
    const own = alike ? share : random.between(0.15, 1);
    const length = Math.max(leastKept, Math.floor(own * (shortest.get(turn) ?? 0)));
    const spare = Math.max(0, bare.length - length);
    const start = fromEnd ? spare : random.pick([0, random.integer(0, spare)]);
    return bare.slice(start, start + length);
  });
}

/** A random view of an example: often cropped, and sometimes only its early rounds. */
export function viewOf(example: Example, random: Random): Example {
  const turns = example.team.utterances.map(({ turn }) => turn);
  const view = random.chance(0.25) ? upToTurn(example, random.pick(turns)) : example;
  return random.chance(0.8) ? { ...view, team: crop(view.team, random) } : view;
}
