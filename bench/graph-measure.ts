import { join } from 'node:path';
import { createAdversarialAgentDetector } from '../src/detectors/adversarial-agent.ts';
import { createEngine } from '../src/engine/create-engine.ts';
import { evenDialogue } from '../src/evaluate/even-dialogue.ts';
import { auc, confusionOf, type Figure, mean, ratesOf } from '../src/evaluate/metrics.ts';
import { exampleOf, readAllLabelled } from '../src/evaluate/read-examples.ts';
import type { LabelledRun } from '../src/evaluate/read-labelled-runs.ts';
import { assess, type GraphModel } from '../src/graph/assess.ts';
import { createReader } from '../src/graph/reading.ts';
import type { Example } from '../src/graph/training/example.ts';
import { packagePath } from '../src/run/package-path.ts';
import { scoreBands } from '../src/run/report.ts';
import type { Run } from '../src/run/run.ts';

export const dataFolder = process.env.STITCHGUARD_DATA ?? packagePath('..', 'shared', 'data');
export const protocolSets = [
  'memory-csqa',
  'memory-poisonrag',
  'pi-csqa',
  'pi-gsm8k',
  'pi-mmlu',
  'tool',
];
export const testSets = [...protocolSets.map((set) => `g-safeguard/${set}-test`), 'test/debates'];

export const readSet = (name: string) => readAllLabelled(join(dataFolder, `${name}.runs.jsonl.gz`));

/** The agents of one dialogue. */
export type Scored = { positive: boolean; flagged: boolean; score: number }[];

export function scoreExample(
  { team, attackers }: Example,
  { network, encoder }: GraphModel,
): Scored {
  return [...assess(team, network, createReader(encoder)).scores].map(([agent, score]) => ({
    positive: attackers.has(agent),
    flagged: score >= scoreBands.critical,
    score,
  }));
}

export function reportOn(run: Run, model: GraphModel) {
  return createEngine({ detectors: [createAdversarialAgentDetector(model)] })
    .replay(run)
    .report();
}

const figure = (value: Figure, digits = 3) => value?.toFixed(digits) ?? '-';

/** Agent AUC, agent F1, and the benign dialogues in which an agent is accused. */
export function summarise(dialogues: Scored[]): string {
  const benign = dialogues.filter((agents) => !agents.some(({ positive }) => positive));
  const alarms = benign.filter((agents) => agents.some(({ flagged }) => flagged));
  return [
    figure(mean(dialogues.flatMap((agents) => auc(agents) ?? []))),
    figure(ratesOf(confusionOf(dialogues.flat())).f1),
    `${alarms.length}/${benign.length}`,
  ].join(' | ');
}

/** The summary as recorded, then evened. */
export function bothWays(runs: LabelledRun[], score: (example: Example) => Scored): string {
  return [(run: Run) => run, evenDialogue]
    .map((view) =>
      summarise(runs.map(({ run, label }) => score(exampleOf({ run: view(run), label })))),
    )
    .join(' | ');
}

export function printRow(...cells: (string | number)[]): void {
  console.log(`| ${cells.join(' | ')} |`);
}
