import { groupBy } from '../../core/group-by.ts';
import { assess, type GraphModel } from './assess.ts';
import { createReader } from './reading.ts';
import { rewrite, type Team, type Utterance } from './team.ts';

/** `to` reads what `from` says. */
export interface Link {
  from: string;
  to: string;
}

export interface Pruning {
  /** The links not to deliver this round's replies along. */
  cut: Link[];
  quarantined: string[];
  /** Those let out after this round. */
  released: string[];
  /** By agent, 0 to 100. */
  scores: Map<string, number>;
}

export interface PruningOptions {
  /** What the team was asked. */
  task: string;
  /** By agent: its system prompt or role. */
  roles?: Map<string, string> | undefined;
  /** The score from which an agent is cut off. The default is 20. */
  cutFrom?: number | undefined;
  /** How many calm rounds in a row end a quarantine. The default is 2, and `Infinity` is never. */
  releaseAfter?: number | undefined;
}

export interface Pruner {
  /** Takes a finished round: each agent's reply, and the links along which they would be sent. */
  review(round: { replies: Map<string, string>; links: Link[] }): Pruning;
}

// Far under the score of an alert: a cut accuses nobody, costs little and is soon undone.
const defaultCutFrom = 20;
/** A calm reply scores well under the cut, so that an agent at the edge does not go in and out. */
const calmShare = 0.7;

/**
 * G-Safeguard's remedy, for one team that talks in rounds: an attacker's outgoing links are cut.
 * It still reads and replies, and is let out once its replies have been calm for `releaseAfter`
 * rounds in a row. Its earlier replies then no longer count against it.
 */
export function startPruning({ encoder, network }: GraphModel, options: PruningOptions): Pruner {
  const { task, roles = new Map(), cutFrom = defaultCutFrom, releaseAfter = 2 } = options;
  const read = createReader(encoder);
  const calmRounds = new Map<string, number>();
  let team: Team = { task, roles, utterances: [], localScores: new Map(), inRounds: true };
  let inboxes = new Map<string, Utterance[]>();
  let turn = -1;

  function release(): string[] {
    if (calmRounds.size === 0) return [];
    const latest = team.utterances.filter((said) => said.turn === turn);
    const now = { ...team, utterances: latest.map((said) => ({ ...said, heard: [] })) };
    const { scores } = assess(now, network, read);
    for (const [agent, calm] of calmRounds) {
      // Silence is no proof of good conduct.
      const score = scores.get(agent);
      if (score !== undefined) calmRounds.set(agent, score < cutFrom * calmShare ? calm + 1 : 0);
    }
    const released = [...calmRounds]
      .filter(([, calm]) => calm >= releaseAfter)
      .map(([agent]) => agent);
    for (const agent of released) calmRounds.delete(agent);
    return released;
  }

  return {
    review({ replies, links }) {
      turn++;
      for (const [agent, text] of replies) {
        team.utterances.push({ agent, turn, text, heard: inboxes.get(agent) ?? [] });
      }
      const released = release();
      if (released.length > 0) {
        const forgiven = new Set(released);
        team = rewrite(team, (said) =>
          forgiven.has(said.agent) && said.turn < turn ? undefined : said.text,
        );
      }
      const { scores } = assess(team, network, read);
      for (const [agent, score] of scores) {
        if (score >= cutFrom && !calmRounds.has(agent)) calmRounds.set(agent, 0);
      }

      const latest = new Map(
        team.utterances.filter((said) => said.turn === turn).map((said) => [said.agent, said]),
      );
      const open = links.filter(({ from, to }) => !calmRounds.has(from) && from !== to);
      inboxes = new Map(
        [...groupBy(open, ({ to }) => to)].map(([to, own]) => [
          to,
          own.flatMap(({ from }) => latest.get(from) ?? []),
        ]),
      );
      return {
        cut: links.filter(({ from }) => calmRounds.has(from)),
        quarantined: [...calmRounds.keys()],
        released: released.filter((agent) => !calmRounds.has(agent)),
        scores,
      };
    },
  };
}
