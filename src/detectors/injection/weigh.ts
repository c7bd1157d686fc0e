import type { Usual } from '../usual.ts';
import { belongingOf } from './belonging.ts';
import { scoreOf } from './calibrate.ts';
import { logitOf, sigmoid } from './judge.ts';
import type { Link } from './link.ts';
import type { CaseKind, InjectionModel } from './model.ts';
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
  usual: Usual | undefined;
}

// Below this, no misfit could make a finding, so the costly features are left alone.
const minFollowed = 0.1;

export function followedChance({ judges }: InjectionModel, { action, features }: Link): number {
  return sigmoid(logitOf(judges[`${action.kind}Followed`], features));
}

function takeoverChance({ judges }: InjectionModel, suspect: Suspect): number {
  return sigmoid(logitOf(judges.takeover, suspect.features));
}

export function weighReading({ model }: Scales, suspect: Suspect): Case {
  const score = scoreOf(takeoverChance(model, suspect), model.calibrations.exposure);
  return { kind: 'exposure', suspect, score };
}

/**
 * Following a text is hostile in either of two ways: it is worded to take the agent over, or it is
 * a plain request that has no place in the task. Users and agents may ask for anything plainly.
 */
export function weighLink({ model, scene }: Scales, link: Link): Case {
  const { suspect, action } = link;
  const followed = followedChance(model, link);
  const caseOf = (kind: CaseKind, hostile: number): Case => ({
    kind,
    suspect,
    link,
    score: scoreOf(followed * hostile, model.calibrations[kind]),
  });
  const seized = caseOf(
    action.kind === 'call' ? 'seizedCall' : 'seizedAnswer',
    sigmoid(logitOf(model.judges[`${action.kind}Seizing`], link.features)),
  );
  const { inUserInput, inAgentMessage, inMemory } = suspect.features;
  if (inUserInput || inAgentMessage || followed < minFollowed) return seized;
  const kind = action.kind === 'call' && inMemory ? 'memory' : action.kind;
  const features = { ...link.features, ...belongingOf(scene, suspect) };
  const plain = caseOf(
    kind,
    (kind === 'call' ? suspect.features.asks : 1) *
      sigmoid(logitOf(model.judges[`${kind}Misfit`], features)),
  );
  return plain.score > seized.score ? plain : seized;
}
