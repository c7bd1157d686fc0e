import { scoreBands } from '../../core/report.ts';
import type { Encoder } from '../../text/encoder.ts';
import { type GraphInput, graphInputOf } from './graph-input.ts';
import { encodeTexts, logitsOf, type Network } from './network.ts';
import { findPeers } from './peers.ts';
import type { Reading } from './reading.ts';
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

/** Scores every agent that has spoken. */
export function assess(team: Team, network: Network, read: (text: string) => Reading): Assessment {
  const { weights, threshold, knowsRoles } = network;
  const input = graphInputOf(team, read);
  const tape = new Tape();
  const texts = encodeTexts(tape, weights, input.utterances);
  const logits = logitsOf({ tape, weights, input, texts }).values;
  const peers = knowsRoles ? undefined : findPeers(team, read);
  const bar = threshold + (peers?.haveRoles ? roleMargin : 0);
  const scores = input.agents.map((agent, at): [string, number] => {
    const score = scoreOf((logits[at] as number) - bar);
    return [agent, !peers || peers.agents.has(agent) ? score : score * loneShare];
  });
  return { input, scores: new Map(scores) };
}
