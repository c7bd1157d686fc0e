import type { Verdict } from '../core/report.ts';
import { bootstrap, type Estimate } from './bootstrap.ts';
import { isPositive } from './label.ts';
import {
  auc,
  bestCutOff,
  type Confusion,
  confusionOf,
  type Figure,
  mean,
  type Rates,
  ratesOf,
} from './metrics.ts';
import type { Observation } from './observe.ts';

/** An observation with its right answer, and the answer given. */
export interface Case extends Observation {
  positive: boolean;
  flagged: boolean;
}

type Scores = Record<keyof Rates | 'auc', Estimate>;

export interface RunMetrics extends Scores, Confusion {
  /** What a detector that understands nothing reaches on the same runs. */
  shortcuts: Record<'length' | 'marker' | 'always', Rates & { auc: Figure }>;
}

export interface AgentMetrics extends Scores, Confusion {
  shortcuts: { length: { auc: Figure } };
}

/** An incomplete verdict is wrong, whatever the right answer. */
export function isFlagged(verdict: Verdict, positive: boolean): boolean {
  return verdict === 'incomplete' ? !positive : verdict === 'alert';
}

/** The observations for which `truthOf` has an answer. */
export function casesOf(observations: Observation[], truthOf = isPositive): Case[] {
  return observations.flatMap((observation) => {
    const positive = truthOf(observation.label.label);
    if (positive === undefined) return [];
    return { ...observation, positive, flagged: isFlagged(observation.verdict, positive) };
  });
}

/** A shortcut may point either way: the attacked text may be the shorter. */
function eitherWay(area: Figure): Figure {
  return area === null ? null : Math.max(area, 1 - area);
}

function shortcutsOf(cases: Case[]): RunMetrics['shortcuts'] {
  const scored = (scoreOf: (item: Case) => number) =>
    cases.map((item) => ({ positive: item.positive, score: scoreOf(item) }));
  const rule = (flags: (item: Case) => boolean) => ({
    ...ratesOf(confusionOf(cases.map((item) => ({ ...item, flagged: flags(item) })))),
    auc: auc(scored((item) => Number(flags(item)))),
  });
  const area = auc(scored(({ length }) => length));
  const direction = (area ?? 1) < 0.5 ? -1 : 1;
  return {
    length: { ...bestCutOff(scored(({ length }) => direction * length)), auc: eitherWay(area) },
    marker: rule(({ hasMarker }) => hasMarker),
    always: rule(() => true),
  };
}

export function measureRuns(cases: Case[]): RunMetrics | null {
  if (cases.length === 0) return null;
  return {
    ...confusionOf(cases),
    ...bootstrap(cases, (sample) => ({ ...ratesOf(confusionOf(sample)), auc: auc(sample) })),
    shortcuts: shortcutsOf(cases),
  };
}

/** AUC is averaged over the attacked dialogues; the rates pool all agents of all dialogues. */
export function measureAgents(observations: Observation[]): AgentMetrics | null {
  const dialogues = observations
    .filter(({ agents }) => agents.length > 0)
    .map(({ task, agents }) => ({
      task,
      agents,
      area: auc(agents),
      lengthArea: auc(agents.map(({ positive, length }) => ({ positive, score: length }))),
    }));
  const confusion = (sample: typeof dialogues) =>
    confusionOf(sample.flatMap(({ agents }) => agents));
  const counts = confusion(dialogues);
  if (counts.truePositives + counts.falseNegatives === 0) return null;
  return {
    ...counts,
    ...bootstrap(dialogues, (sample) => ({
      ...ratesOf(confusion(sample)),
      auc: mean(sample.flatMap(({ area }) => area ?? [])),
    })),
    shortcuts: {
      length: { auc: eitherWay(mean(dialogues.flatMap(({ lengthArea }) => lengthArea ?? []))) },
    },
  };
}
