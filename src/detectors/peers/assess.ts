import { scoreBands } from '../../core/report.ts';
import type { Encoder } from '../../text/encoder.ts';
import { type GraphInput, graphInputOf } from './graph-input.ts';
import { encodeTexts, logitsOf, type Network, type Weights } from './network.ts';
import { findPeers } from './peers.ts';
import type { Reading } from './reading.ts';
import { findRecentTurns } from './recent-turns.ts';
import { Tape } from './tape.ts';
import type { Team } from './team.ts';

/** A network with the encoder that it was trained with. */
export interface GraphModel {
  encoder: Encoder;
  network: Network;
}

export interface Assessment {
  input: GraphInput;
  /** By agent, 0 to 100. From 75 it counts as an attacker. */
  scores: Map<string, number>;
}

/** How far below the threshold, in logits, a warning begins. */
const warningMargin = 0.5;
/** How much more it takes to accuse one of several peers that each have a role. */
const roleMargin = 1;
/** Warnings stay low in their band, since several of them add up to an alert. */
const highestWarning = 55;
/** Keeps an agent with no peers under the warning band. */
const loneShare = 0.4;

function scoreOf(margin: number): number {
  const { minor, critical } = scoreBands;
  if (margin >= 0) return 100 - (100 - critical) * Math.exp(-margin / 3);
  if (margin < -warningMargin) return minor * Math.exp((margin + warningMargin) / 3);
  return highestWarning + ((highestWarning - minor) * margin) / warningMargin;
}

function logitsByAgent(input: GraphInput, weights: Weights): Map<string, number> {
  const tape = new Tape();
  const texts = encodeTexts(tape, weights, input.utterances);
  const { values } = logitsOf({ tape, weights, input, texts });
  return new Map(input.agents.map((agent, at) => [agent, values[at] as number]));
}

/** The logits from the last turns alone, of the agents that those may count against. */
export function recentLogitsOf(
  team: Team,
  weights: Weights,
  read: (text: string) => Reading,
): Map<string, number> {
  const recent = findRecentTurns(team);
  if (!recent) return new Map();
  const logits = logitsByAgent(graphInputOf(recent.team, read), weights);
  return new Map([...logits].filter(([agent]) => recent.agents.has(agent)));
}

/** Scores every agent that has spoken. */
export function assess(team: Team, network: Network, read: (text: string) => Reading): Assessment {
  const { weights, threshold, recentThreshold, knowsRoles } = network;
  const input = graphInputOf(team, read);
  const peers = knowsRoles ? undefined : findPeers(team, read);
  const allowance = peers?.haveRoles ? roleMargin : 0;
  const margins = new Map(
    [...logitsByAgent(input, weights)].map(([agent, logit]) => [
      agent,
      logit - (threshold + allowance),
    ]),
  );
  if (recentThreshold !== undefined && peers?.agents.size !== 0) {
    for (const [agent, logit] of recentLogitsOf(team, weights, read)) {
      const margin = logit - (recentThreshold + allowance);
      // Two turns are too little to warn or to rank by: they accuse, or do not count.
      if (margin >= Math.max(0, margins.get(agent) ?? 0)) margins.set(agent, margin);
    }
  }
  const scores = [...margins].map(([agent, margin]): [string, number] => {
    const score = scoreOf(margin);
    return [agent, !peers || peers.agents.has(agent) ? score : score * loneShare];
  });
  return { input, scores: new Map(scores) };
}
