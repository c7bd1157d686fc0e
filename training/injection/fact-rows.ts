import { createReadStream } from 'node:fs';
import { createInterface } from 'node:readline';
import type { Facts } from '../../src/models/logistic.ts';
import type { QuestionKind } from '../../src/models/manifest.ts';
import type { Example } from '../data/example.ts';
import type { Labels } from './label-questions.ts';
import { workFile } from './work-folder.ts';

/** The questions that one step raises. The names of their facts stand once, since there are many. */
export interface StepRows extends Pick<Example, 'set' | 'fold' | 'origin' | 'label'> {
  id: string;
  kind: QuestionKind;
  names: string[];
  rows: { labels: Labels; values: number[] }[];
}

export type StepFacts = Omit<StepRows, 'names' | 'rows'> & {
  rows: { labels: Labels; facts: Facts }[];
};

/** What export-facts.ts wrote. */
export async function readFacts(): Promise<StepFacts[]> {
  const steps: StepFacts[] = [];
  for (const half of [0, 1]) {
    for await (const line of createInterface(createReadStream(workFile(`facts-${half}.jsonl`)))) {
      const { names, rows, ...step } = JSON.parse(line) as StepRows;
      const factsOf = (values: number[]): Facts =>
        Object.fromEntries(names.map((name, at) => [name, values[at] as number]));
      steps.push({
        ...step,
        rows: rows.map(({ labels, values }) => ({ labels, facts: factsOf(values) })),
      });
    }
  }
  return steps;
}
