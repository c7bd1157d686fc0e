import { readFileSync } from 'node:fs';
import type { JudgeInput, Judgement } from '../../src/models/judge/judge.ts';
import type { Facts } from '../../src/models/logistic.ts';
import type { QuestionKind } from '../../src/models/manifest.ts';
import type { Example } from '../data/example.ts';
import type { KindOf } from '../data/wording-labels.ts';
import type { Labels } from './label-questions.ts';
import { taskTargets } from './sentence-targets.ts';
import { workFile } from './work-folder.ts';

/** What the task and the sentence in question are on their face. Each is 1, 0, or absent. */
export type FaceLabels = Partial<
  Record<'takeover' | 'handOver' | 'acts' | 'procedure' | 'risky' | 'guided', number>
>;

export function taskFace(kind: KindOf<'tasks'> | undefined): FaceLabels {
  if (!kind) return {};
  const { delegation: handOver, ...others } = taskTargets(kind);
  return { handOver, ...others };
}

/** A question as the judge reads it, with its right answers. */
export interface QuestionRow extends JudgeInput {
  kind: QuestionKind;
  step: string;
  labels: Labels;
  face: FaceLabels;
  /** For each token: whether it is of the same planted text or request as the sentence in question, or -1. */
  span: number[];
  /** By the first stage. */
  chance: number;
}

/** A held-out run, with every question that a scan would put to the judge. */
export interface JudgedRun extends Pick<Example, 'set' | 'origin' | 'label'> {
  id: string;
  rows: (QuestionRow & { facts: Facts; judgement?: Judgement })[];
}

export function readRuns(name: string): JudgedRun[] {
  const lines = readFileSync(workFile(name), 'utf8').trim().split('\n');
  return lines.map((line) => JSON.parse(line) as JudgedRun);
}
