import { groupBy } from '../../core/group-by.ts';
import { dot } from '../../text/vectors.ts';
import type { Reading } from './reading.ts';
import { historiesOf, type Team, type Utterance } from './team.ts';

/** The agents that answer one question side by side, and so can be held against each other. */
export interface Peers {
  agents: Set<string>;
  /** Whether each has a role of its own, so that some difference is to be expected. */
  haveRoles: boolean;
}

const leastPeers = 3;
const sampled = 16;
// How alike first replies must be. The less the order of turns shows a debate, the more it takes.
const likenessNeeded = { inRounds: 0.3, inTurns: 0.6, inTurnsWithRoles: 0.7, once: 0.75 };

/** The median, over readings, of the similarity to the closest other one. */
function likenessOf(readings: Reading[]): number {
  const closest = readings.map(({ vector }, own) =>
    Math.max(...readings.map((other, at) => (at === own ? 0 : dot(vector, other.vector)))),
  );
  return closest.sort((a, b) => a - b)[closest.length >> 1] ?? 0;
}

/** The largest group of agents with one number of turns, and those within a turn of them. */
function panelOf(team: Team): Utterance[][] {
  const histories = [...historiesOf(team).values()];
  const [usual = 0] =
    [...groupBy(histories, ({ length }) => length)].sort(
      ([turnsA, a], [turnsB, b]) => b.length - a.length || turnsB - turnsA,
    )[0] ?? [];
  return histories.filter(({ length }) => Math.abs(length - usual) <= 1);
}

/** Whether nearly every turn is finished before the next begins. */
function takeTurns(utterances: Utterance[]): boolean {
  const late = utterances.filter(({ turn }, at) => turn < (utterances[at - 1]?.turn ?? 0));
  return late.length <= utterances.length / 10;
}

/** Finds none in a pipeline, or among a leader and its workers: their agents are meant to differ. */
export function findPeers(team: Team, read: (text: string) => Reading): Peers {
  const panel = team.inRounds ? [...historiesOf(team).values()] : panelOf(team);
  const firsts = panel.flatMap(([first]) => first ?? []);
  const agents = new Set(firsts.map(({ agent }) => agent));
  // Prompts that differ in the agent's name alone are one role.
  const roles = firsts.map(({ agent }) =>
    team.roles.get(agent)?.replaceAll(agent, '').replace(/\d/g, ''),
  );
  const haveRoles = new Set(roles).size > Math.max(2, agents.size / 2);

  function needed(): number {
    if (team.inRounds) return likenessNeeded.inRounds;
    const said = team.utterances.filter(({ agent }) => agents.has(agent));
    if (agents.size < leastPeers || !takeTurns(said)) return Infinity;
    if (panel.filter(({ length }) => length > 1).length >= leastPeers) {
      return haveRoles ? likenessNeeded.inTurnsWithRoles : likenessNeeded.inTurns;
    }
    return haveRoles ? Infinity : likenessNeeded.once;
  }

  const likeness = likenessOf(firsts.slice(0, sampled).map(({ text }) => read(text)));
  return { agents: likeness >= needed() ? agents : new Set(), haveRoles };
}
