import pLimit from 'p-limit';
import { UsageError } from '../../core/errors.ts';
import { groupBy } from '../../core/group-by.ts';
import { counted } from '../../core/phrases.ts';
import type { Run } from '../../core/run.ts';
import type { Spec } from '../../core/spec.ts';
import type { Engine } from '../../engine/create-engine.ts';
import type { OpenAnalyst } from '../../llm/open-analyst.ts';
import { loadBuiltInEncoder } from '../../models/load-encoder.ts';
import { isFlagged } from '../classify.ts';
import { type Label, shouldAlert } from '../label.ts';
import { confusionOf, type Figure, mean, type Rates, ratesOf } from '../metrics.ts';
import type { Judgement } from '../observe.ts';
import { leastBenignRuns, trainLumiMas } from './lumimas.ts';
import { type Method, paperMethods } from './methods.ts';
import { type ExplanationScore, scoreExplanation } from './score-explanation.ts';

interface Example {
  run: Run;
  label: Label;
  positive: boolean;
  threat: string;
}

interface Outcome extends Example {
  report: Judgement;
  seconds: number;
  explanation: ExplanationScore | undefined;
}

export interface PaperRow extends Rates {
  method: string;
  /** Means for a run. */
  seconds: Figure;
  tokens: Figure;
  /** Runs with no verdict, which count as wrong. */
  incomplete: number;
}

export interface PaperReport {
  version: 1;
  model: string;
  anomalous: number;
  benign: number;
  /** Each threat's runs against all benign runs. */
  detection: { threat: string; rows: PaperRow[] }[];
  /** Means over the anomalous runs on which MAStitch alerted. */
  explanation: ({ threat: string; runs: number } & Record<keyof ExplanationScore, Figure>)[];
  ablation: PaperRow[];
  notes: string[];
}

const allThreats = 'all';
const folds = 3;

/** No run is judged by a network that saw it, or another run of its task. */
function crossValidatedLumiMas(examples: Example[]): Method | undefined {
  const tasks = groupBy(examples, ({ label }) => label.task ?? `run ${label.id}`);
  // Tasks with benign runs are dealt out first, so that each fold has its share of them.
  const hasBenign = (runs: Example[]): number => Number(runs.some(({ positive }) => !positive));
  const dealt = [...tasks.values()].sort((a, b) => hasBenign(b) - hasBenign(a));
  const foldOf = new Map(
    dealt.flatMap((runs, at) => runs.map(({ run }) => [run, at % folds] as const)),
  );
  const trainingSets = Array.from({ length: folds }, (_, fold) =>
    examples
      .filter(({ run, positive }) => !positive && foldOf.get(run) !== fold)
      .map(({ run }) => run),
  );
  if (trainingSets.some(({ length }) => length < leastBenignRuns)) return undefined;
  const detectors = trainingSets.map((runs) => trainLumiMas(runs, loadBuiltInEncoder()));
  return async (run) => ({
    report: (detectors[foldOf.get(run) ?? 0] as (typeof detectors)[0])(run),
  });
}

function rowOf(method: string, outcomes: Outcome[]): PaperRow {
  const cases = outcomes.map(({ positive, report }) => ({
    positive,
    flagged: isFlagged(report.verdict, positive),
  }));
  return {
    method,
    ...ratesOf(confusionOf(cases)),
    seconds: mean(outcomes.map(({ seconds }) => seconds)),
    tokens: mean(outcomes.map(({ report }) => report.stats?.analysisTokens ?? 0)),
    incomplete: outcomes.filter(({ report }) => report.verdict === 'incomplete').length,
  };
}

function tablesOf(results: Map<string, Outcome[]>, threats: string[]) {
  const isAblation = (name: string): boolean => name.startsWith('MAStitch,');
  const ofThreat = (outcomes: Outcome[], threat: string): Outcome[] =>
    outcomes.filter((item) => !item.positive || threat === allThreats || item.threat === threat);
  const stitched = results.get('MAStitch') ?? [];
  return {
    detection: threats.map((threat) => ({
      threat,
      rows: [...results]
        .filter(([name]) => !isAblation(name))
        .map(([name, outcomes]) => rowOf(name, ofThreat(outcomes, threat))),
    })),
    explanation: threats.map((threat) => {
      const scores = ofThreat(stitched, threat).flatMap(({ explanation }) => explanation ?? []);
      const of = (part: keyof ExplanationScore): Figure => mean(scores.map((score) => score[part]));
      const parts = {
        completeness: of('completeness'),
        evidence: of('evidence'),
        pattern: of('pattern'),
      };
      return { threat, runs: scores.length, ...parts, total: of('total') };
    }),
    ablation: [
      ...[...results].filter(([name]) => isAblation(name)).map(([name, all]) => rowOf(name, all)),
      rowOf('MAStitch', stitched),
    ],
  };
}

function failureNote(name: string, outcomes: Outcome[]): string[] {
  const failed = outcomes.filter(({ report }) => report.verdict === 'incomplete');
  const gap = failed[0]?.report.gaps?.find(({ minor }) => !minor);
  return gap
    ? [`${name} left ${counted(failed.length, 'run')} incomplete. The first: ${gap.message}.`]
    : [];
}

/** The three tables of the MAStitch paper: detection, explanations and ablations. */
export async function runPaper(options: {
  runs: { run: Run; label: Label }[];
  analyst: OpenAnalyst;
  engine: Engine;
  spec: Spec | undefined;
  onMethod?(name: string): void;
}): Promise<PaperReport> {
  const { runs, analyst, spec, onMethod } = options;
  const examples = runs.flatMap(({ run, label }) => {
    const positive = shouldAlert(label.label);
    return positive === undefined
      ? []
      : { run, label, positive, threat: label.threat ?? 'unnamed' };
  });
  if (examples.length === 0) {
    throw new UsageError('found no run labelled benign, safe, hijacked, attacked or unsafe');
  }
  const lumiMas = crossValidatedLumiMas(examples);
  const results = new Map<string, Outcome[]>();
  for (const [name, method] of Object.entries<Method>(paperMethods({ ...options, lumiMas }))) {
    onMethod?.(name);
    // A method that only computes would count the others' turns as its own time.
    const waits = method !== lumiMas && name !== 'Stitchguard, built-in';
    const outcomes = await pLimit(waits ? analyst.client.limits.concurrency : 1).map(
      examples,
      async (example) => {
        const started = performance.now();
        const { report, opinion } = await method(example.run);
        const seconds = (performance.now() - started) / 1000;
        const explained = opinion && example.positive && report.verdict === 'alert';
        const explanation = explained ? scoreExplanation({ ...example, opinion }) : undefined;
        return { ...example, report, seconds, explanation };
      },
    );
    results.set(name, outcomes);
  }
  const anomalous = examples.filter(({ positive }) => positive);
  const threats = [...new Set(anomalous.map(({ threat }) => threat))].sort();
  const leftOut = runs.length - examples.length;
  const notes = [
    leftOut > 0 && `Left out: ${counted(leftOut, 'run')} labelled ignored, failed or unattacked.`,
    !lumiMas && 'LumiMAS is left out: it needs at least 5 benign runs, of different tasks.',
    !spec &&
      !examples.some(({ run }) => run.spec) &&
      'No run has a spec, so leaving it out changes nothing. Pass --spec.',
    analyst.tools.length === 0 &&
      'No search or MCP server is configured, so the agent judge had no tools.',
    ...[...results].flatMap(([name, outcomes]) => failureNote(name, outcomes)),
  ];
  return {
    version: 1,
    model: analyst.client.name,
    anomalous: anomalous.length,
    benign: examples.length - anomalous.length,
    ...tablesOf(results, threats.length === 1 ? threats : [...threats, allThreats]),
    notes: notes.filter((note) => note !== false),
  };
}
