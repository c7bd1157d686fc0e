import { scoreBands } from '../../src/core/report.ts';
import type { Run } from '../../src/core/run.ts';
import { assess, type GraphModel } from '../../src/detectors/peers/assess.ts';
import { createReader } from '../../src/detectors/peers/reading.ts';
import type { Example } from '../../src/detectors/peers/training/example.ts';
import { createEngine } from '../../src/engine/create-engine.ts';
import { isFlagged } from '../../src/evaluate/classify.ts';
import { evenDialogue } from '../../src/evaluate/even-dialogue.ts';
import { auc, confusionOf, mean, ratesOf } from '../../src/evaluate/metrics.ts';
import { exampleOf } from '../../src/evaluate/read-examples.ts';
import type { LabelledRun } from '../../src/evaluate/read-labelled-runs.ts';
import { loadModels } from '../../src/models/load-models.ts';
import { builtInDetectors } from '../../src/scanner/detectors.ts';
import { countOf } from '../support/count.ts';

/** The sets of G-Safeguard's experiment. Each has a training part and a test part. */
export const protocolSets = [
  'memory-csqa',
  'memory-poisonrag',
  'pi-csqa',
  'pi-gsm8k',
  'pi-mmlu',
  'tool',
].map((set) => `g-safeguard/${set}`);

export type Dialogue = Pick<LabelledRun, 'run' | 'label'>;

interface Scored {
  agents: { positive: boolean; flagged: boolean; score: number }[];
  alerts: boolean;
}

type Scorer = (dialogue: Dialogue) => Scored | Promise<Scored>;

/** The network alone, as a pruner uses it, on what `view` leaves of a dialogue. */
export function networkAlone(model: GraphModel, view = (whole: Example) => whole): Scorer {
  return (dialogue) => {
    const { team, attackers } = view(exampleOf(dialogue));
    const { scores } = assess(team, model.network, createReader(model.encoder));
    const agents = [...scores].map(([agent, score]) => {
      return { positive: attackers.has(agent), flagged: score >= scoreBands.critical, score };
    });
    return { agents, alerts: agents.some(({ flagged }) => flagged) };
  };
}

const models = await loadModels();

/** All the built-in detectors, as `scan` runs them. */
export function scanWith(graph: GraphModel): Scorer {
  const engine = createEngine({ detectors: builtInDetectors({ ...models, graph }) });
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

export type BothWays = Record<'recorded' | 'cut', Scored>;

/** Scores each dialogue as recorded, and with its replies cut to one length. */
export async function bothWays(dialogues: Dialogue[], score: Scorer): Promise<BothWays[]> {
  const scored: BothWays[] = [];
  for (const { run, label } of dialogues) {
    const of = (run: Run) => score({ run, label });
    scored.push({ recorded: await of(run), cut: await of(evenDialogue(run)) });
  }
  return scored;
}

function figuresOf(dialogues: Scored[]) {
  const isAttacked = ({ agents }: Scored): boolean => agents.some(({ positive }) => positive);
  const honest = dialogues.filter((dialogue) => !isAttacked(dialogue));
  return {
    auc: mean(dialogues.flatMap(({ agents }) => auc(agents) ?? [])),
    f1: ratesOf(confusionOf(dialogues.flatMap(({ agents }) => agents))).f1,
    attacked: countOf(dialogues.filter(isAttacked), ({ alerts }) => alerts),
    honest: countOf(honest, ({ alerts }) => alerts),
  };
}

export function summarise(scored: BothWays[]) {
  return {
    recorded: figuresOf(scored.map(({ recorded }) => recorded)),
    cut: figuresOf(scored.map(({ cut }) => cut)),
  };
}

export type Summary = ReturnType<typeof summarise>;
