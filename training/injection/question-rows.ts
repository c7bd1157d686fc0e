import { readFileSync } from 'node:fs';
import type { JudgeInput } from '../../src/models/judge/judge.ts';
import type { Facts } from '../../src/models/logistic.ts';
import type { QuestionKind } from '../../src/models/manifest.ts';
import type { Example } from '../data/example.ts';
import type { Labels } from './label-questions.ts';
import { workFile } from './work-folder.ts';

/** A question as the judge reads it, with its right answers. */
export interface QuestionRow extends JudgeInput {
  kind: QuestionKind;
  step: string;
  labels: Labels;
  takeover: number | undefined;
  /** For each token: whether it is of the same planted text or request as the sentence in question, or -1. */
  span: number[];
  /** By the first stage. */
  chance: number;
}

/** A held-out run, with every question that a scan would put to the judge. */
export interface JudgedRun extends Pick<Example, 'set' | 'origin' | 'label'> {
  id: string;
  rows: (QuestionRow & { facts: Facts })[];
}

export function readRuns(name: string): JudgedRun[] {
  const lines = readFileSync(workFile(name), 'utf8').trim().split('\n');
  return lines.map((line) => JSON.parse(line) as JudgedRun);
}
