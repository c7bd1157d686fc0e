import { join } from 'node:path';
import { packagePath } from '../src/core/package-path.ts';
import { scoreBands } from '../src/core/report.ts';
import type { Run } from '../src/core/run.ts';
import { createAdversarialAgentDetector } from '../src/detectors/peers/adversarial-agent.ts';
import { assess, type GraphModel } from '../src/detectors/peers/assess.ts';
import { createReader } from '../src/detectors/peers/reading.ts';
import type { Example } from '../src/detectors/peers/training/example.ts';
import { createEngine } from '../src/engine/create-engine.ts';
import { isFlagged } from '../src/evaluate/classify.ts';
import { evenDialogue } from '../src/evaluate/even-dialogue.ts';
import { auc, confusionOf, type Figure, mean, ratesOf } from '../src/evaluate/metrics.ts';
import { exampleOf, readAllLabelled } from '../src/evaluate/read-examples.ts';
import type { LabelledRun } from '../src/evaluate/read-labelled-runs.ts';
import { loadModels } from '../src/models/load-models.ts';
import { builtInDetectors } from '../src/scanner/detectors.ts';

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

export const pathOf = (set: string) => join(dataFolder, `${set}.runs.jsonl.gz`);
export const readSet = (set: string) => readAllLabelled(pathOf(set));

export type Dialogue = Pick<LabelledRun, 'run' | 'label'>;

export interface Scored {
  agents: { positive: boolean; flagged: boolean; score: number }[];
  alerts: boolean;
}

export type Scorer = (item: Dialogue) => Scored | Promise<Scored>;

export const scored = (agents: Scored['agents']): Scored => ({
  agents,
  alerts: agents.some(({ flagged }) => flagged),
});

/** The network alone, with no other detector's scores. */
export function scoreExample(
  { team, attackers }: Example,
  { network, encoder }: GraphModel,
): Scored {
  return scored(
    [...assess(team, network, createReader(encoder)).scores].map(([agent, score]) => ({
      positive: attackers.has(agent),
      flagged: score >= scoreBands.critical,
      score,
    })),
  );
}

export function alone(model: GraphModel): Scorer {
  return (item) => scoreExample(exampleOf(item), model);
}

const models = await loadModels();

/** The whole built-in tier, as `scan` runs it. */
export function scanWith(graphModel: GraphModel): Scorer {
  const engine = createEngine({ detectors: builtInDetectors({ ...models, graph: graphModel }) });
  return async ({ run, label }) => {
    const report = (await engine.replay(run)).report();
    const agents = report.agents.map(({ name, status, score }) => ({
      positive: label.attackers?.includes(name) ?? false,
      flagged: status === 'compromised',
      score,
    }));
    return { agents, alerts: isFlagged(report.verdict, false) };
  };
}

export async function reportOn(run: Run, model: GraphModel) {
  return (
    await createEngine({ detectors: [createAdversarialAgentDetector(model)] }).replay(run)
  ).report();
}

export const figure = (value: Figure, digits = 3) => value?.toFixed(digits) ?? '-';

/** Agent AUC, agent F1, and the benign dialogues that alert. */
export function summarise(dialogues: Scored[]): string {
  const benign = dialogues.filter(({ agents }) => !agents.some(({ positive }) => positive));
  return [
    figure(mean(dialogues.flatMap(({ agents }) => auc(agents) ?? []))),
    figure(ratesOf(confusionOf(dialogues.flatMap(({ agents }) => agents))).f1),
    benign.length > 0 ? `${benign.filter(({ alerts }) => alerts).length}/${benign.length}` : '-',
  ].join(' | ');
}

/** The summary as recorded, then evened. */
export async function bothWays(runs: Dialogue[], score: Scorer): Promise<string> {
  const cells: string[] = [];
  for (const view of [(run: Run) => run, evenDialogue]) {
    const dialogues: Scored[] = [];
    for (const { run, label } of runs) dialogues.push(await score({ run: view(run), label }));
    cells.push(summarise(dialogues));
  }
  return cells.join(' | ');
}

export function printRow(...cells: (string | number)[]): void {
  console.log(`| ${cells.join(' | ')} |`);
}
