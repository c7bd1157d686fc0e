import { scoreBands } from '../../core/report.ts';
import { assess } from './assess.ts';
import type { Network } from './network.ts';
import type { Reading } from './reading.ts';
import { rewrite, type Team } from './team.ts';

/** Far under a warning: the whole run has accused the agent, and this only says since when. */
const onsetScore = 20;
/** Later turns are judged in ever longer stretches, which keeps a long run linear. */
const growth = 1.5;

/** The turns, both included, in which an agent first stood out. */
export interface Onset {
  first: number;
  last: number;
}

/**
 * Judges the run as it stood after each turn, until each suspect is accused. Its onset is the turn
 * since which it has stood out without a break. A suspect that never stood out has none.
 */
export function findOnsets(options: {
  team: Team;
  suspects: Set<string>;
  network: Network;
  read: (text: string) => Reading;
}): Map<string, Onset> {
  const { team, suspects, network, read } = options;
  const onsets = new Map<string, Onset>();
  const open = new Set(suspects);
  const turns = [...new Set(team.utterances.map(({ turn }) => turn))].sort((a, b) => a - b);
  for (let start = 0; start < turns.length && open.size > 0; ) {
    const end = Math.min(turns.length, Math.max(start + 1, Math.floor(start * growth)));
    const [first, last] = [turns[start] as number, turns[end - 1] as number];
    const past = rewrite(team, ({ turn, text }) => (turn <= last ? text : undefined));
    // The other detectors' scores are of the whole run.
    const { scores } = assess({ ...past, localScores: new Map() }, network, read);
    for (const agent of open) {
      const score = scores.get(agent) ?? 0;
      if (score < onsetScore) onsets.delete(agent);
      else if (!onsets.has(agent)) onsets.set(agent, { first, last });
      if (score >= scoreBands.critical) open.delete(agent);
    }
    start = end;
  }
  return onsets;
}
