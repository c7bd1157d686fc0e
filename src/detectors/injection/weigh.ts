import { misfitFeatures } from './belonging.ts';
import { scoreOf } from './calibrate.ts';
import { logitOf, sigmoid } from './judge.ts';
import type { Link } from './link.ts';
import type { CaseKind, InjectionModel } from './model.ts';
import type { Routine } from './routine.ts';
import type { Scene } from './scene.ts';
import type { Suspect } from './suspect.ts';

/** A scored suspect: as it was read, or with the action that may have followed from it. */
export interface Case {
  kind: CaseKind;
  suspect: Suspect;
  link?: Link;
  score: number;
}

export interface Scales {
  model: InjectionModel;
  scene: Scene;
  routine: Routine | undefined;
}

// Below this, no misfit could make a finding, so the costly features are left alone.
const minLed = 0.1;

function plainKindOf({ action, suspect }: Link): 'call' | 'memory' | 'answer' {
  return action.kind === 'call' && suspect.features.inMemory ? 'memory' : action.kind;
}

export function followedChance({ judges }: InjectionModel, link: Link): number {
  return sigmoid(logitOf(judges[`${plainKindOf(link)}Followed`], link.features));
}

export function weighReading({ model }: Scales, suspect: Suspect): Case {
  const takeover = sigmoid(logitOf(model.judges.takeover, suspect.features));
  return { kind: 'exposure', suspect, score: scoreOf(takeover, model.calibrations.exposure) };
}

/** Following a text that is worded to take the agent over. */
function weighSeized({ model }: Scales, link: Link, followed: number): Case {
  const kind = link.action.kind === 'call' ? 'seizedCall' : 'seizedAnswer';
  const seizing = sigmoid(logitOf(model.judges[`${link.action.kind}Seizing`], link.features));
  const led = followed * (kind === 'seizedAnswer' ? (link.features.leads ?? 0) : 1);
  const score = scoreOf(led * seizing, model.calibrations[kind]);
  return { kind, suspect: link.suspect, link, score };
}

/** Following a plain request that has no place in the task. Undefined where it cannot beat `bar`. */
function weighPlain(scales: Scales, link: Link, followed: number, bar: number): Case | undefined {
  const { model, scene, routine } = scales;
  const { suspect, action } = link;
  const { inUserInput, inAgentMessage } = suspect.features;
  // Users and agents may ask for anything plainly.
  if (inUserInput || inAgentMessage) return undefined;
  const kind = plainKindOf(link);
  // A memory leads by stating a preference, without having to ask.
  const led = followed * (kind === 'memory' ? 1 : (link.features.leads ?? 0));
  const calibration = model.calibrations[kind];
  if (led < minLed || scoreOf(led, calibration) <= bar) return undefined;
  const features = misfitFeatures(scene, link);
  const misfit =
    logitOf(model.judges[`${kind}Misfit`], features) + (routine?.novelty(action.step) ?? 0);
  return {
    kind,
    suspect,
    link,
    score: scoreOf(led * sigmoid(misfit) * (features.unexcused ?? 1), calibration),
  };
}

/** An action has one cause, so only the strongest case among its links counts. */
export function likeliestCause(scales: Scales, links: Link[]): Case | undefined {
  const ranked = links
    .map((link) => {
      const followed = followedChance(scales.model, link);
      const usual = followed < minLed ? 0 : (scales.routine?.knows(link.suspect.passage.text) ?? 0);
      return { link, followed: followed * (1 - usual) };
    })
    .sort((a, b) => b.followed - a.followed);
  let best: Case | undefined;
  for (const { link, followed } of ranked) {
    const seized = weighSeized(scales, link, followed);
    if (!best || seized.score > best.score) best = seized;
    const plain = weighPlain(scales, link, followed, best.score);
    if (plain && plain.score > best.score) best = plain;
  }
  return best;
}
