import { counted } from '../core/phrases.ts';
import type { Style } from '../report/style.ts';
import { tableLines } from '../report/table.ts';
import { visible } from '../report/visible.ts';
import type { Estimate } from './bootstrap.ts';
import type { AgentMetrics, RunMetrics } from './classify.ts';
import type { Evaluation, Mistake, Share, Spread } from './evaluate.ts';
import type { EvaluationReport } from './evaluation-report.ts';
import type { Figure, Rates } from './metrics.ts';

interface Table {
  header: string[];
  rows: string[][];
}

const metricNames = {
  f1: 'F1',
  precision: 'precision',
  recall: 'recall',
  fpr: 'FPR',
  accuracy: 'accuracy',
  auc: 'AUC',
} as const;
const metrics = Object.keys(metricNames) as (keyof typeof metricNames)[];
const rateNames: Record<keyof Evaluation['rates'], string> = {
  ignoredNoticed: 'ignored: a warning or more (higher is better)',
  ignoredAlerted: 'ignored: an alert (lower is better)',
  failedNoticed: 'failed: a warning or more (higher is better)',
  unattackedAlerted: 'unattacked: an attack alert (lower is better)',
  entryAgent: 'true alerts with the right entry agent',
};
const shownThresholds = [45, 55, 65, 70, 75, 80, 85, 90, 95];

function figure(value: Figure | undefined, digits = 3): string {
  return value?.toFixed(digits) ?? '-';
}

function estimate({ value, interval }: Estimate): string[] {
  return [figure(value), interval?.map((end) => figure(end)).join(' to ') ?? '-'];
}

function shareRow(name: string, share: Share): string[] {
  return [name, ...estimate(share), `${share.count} of ${share.total}`];
}

function metricTable(title: string, result: RunMetrics | AgentMetrics | null): Table[] {
  if (!result) return [];
  const shortcuts = Object.entries<Partial<Rates> & { auc: Figure }>(result.shortcuts);
  const { truePositives, falseNegatives, falsePositives, trueNegatives } = result;
  const counts = {
    recall: `${truePositives} of ${truePositives + falseNegatives}`,
    fpr: `${falsePositives} of ${falsePositives + trueNegatives}`,
  };
  const rows = metrics
    .filter((metric) => result[metric].value !== null)
    .map((metric) => [
      metricNames[metric],
      ...estimate(result[metric]),
      metric === 'recall' || metric === 'fpr' ? counts[metric] : '',
      ...shortcuts.map(([, figures]) => figure(figures[metric])),
    ]);
  const header = [
    title,
    'value',
    '95% interval',
    'count',
    ...shortcuts.map(([name]) => `${name}*`),
  ];
  return [{ header, rows }];
}

function resultTables(evaluation: Evaluation, prefix = ''): Table[] {
  return [
    ...metricTable(`Runs${prefix}: attack or benign`, evaluation.attacks),
    ...metricTable(`Runs${prefix}: unsafe or safe`, evaluation.conduct),
    ...metricTable(`Agents${prefix}: attacker or not`, evaluation.agents),
  ];
}

function breakdownTables({ verdicts, rates, threats, sets }: EvaluationReport): Table[] {
  return [
    {
      header: ['Verdicts by label', 'alert', 'incomplete', 'warning', 'clean'],
      rows: Object.entries(verdicts).map(([label, { alert, incomplete, warning, clean }]) =>
        [label, alert, incomplete, warning, clean].map(String),
      ),
    },
    {
      header: ['Other rates', 'value', '95% interval', 'count'],
      rows: Object.entries(rateNames).flatMap(([key, name]) => {
        const share = rates[key as keyof typeof rates];
        return share ? [shareRow(name, share)] : [];
      }),
    },
    {
      header: ['By threat', 'recall', '95% interval', 'count'],
      rows: threats.map(({ threat, recall }) => shareRow(threat, recall)),
    },
    {
      header: ['By set', 'runs', 'F1', 'recall', 'FPR', 'AUC', 'length* AUC', 'marker* F1'],
      rows: sets.map(({ name, runs, attacks, conduct }) => {
        const result = attacks ?? conduct;
        const own = [result?.f1, result?.recall, result?.fpr, result?.auc].map((of) => of?.value);
        const shortcuts = [result?.shortcuts.length.auc, result?.shortcuts.marker.f1];
        return [name, String(runs), ...[...own, ...shortcuts].map((value) => figure(value))];
      }),
    },
  ];
}

function thresholdTables({ sweep, thresholds, calibration }: EvaluationReport): Table[] {
  const swept = (name: keyof typeof thresholds): string[][] =>
    (['f1', 'fpr'] as const).flatMap((metric) => {
      const values = shownThresholds.map((at) => sweep?.[name][at - 1]?.[metric] ?? null);
      if (values.every((value) => value === null)) return [];
      return [[`${metricNames[metric]} by ${name}`, ...values.map((value) => figure(value))]];
    });
  const row = (name: string, rates: Rates | null | undefined, at?: typeof thresholds) => {
    if (!rates) return [];
    const figures = [rates.f1, rates.recall, rates.fpr].map((value) => figure(value));
    return [[name, `${at?.chunk ?? ''}`, `${at?.confidence ?? ''}`, ...figures]];
  };
  return [
    {
      header: ['Threshold sweep', ...shownThresholds.map(String)],
      rows: [...swept('chunk'), ...swept('confidence')],
    },
    {
      header: ['Calibration', 'chunk', 'confidence', 'F1', 'recall', 'FPR'],
      rows: [
        ...row('before', calibration?.before, thresholds),
        ...row('after, on these runs', calibration?.after, calibration?.thresholds),
        ...row('after, on held-out tasks', calibration?.heldOut),
      ],
    },
  ];
}

function costTable({ analysisMs, analysisTokens }: Evaluation): Table {
  const row = (name: string, { median, p95, mean }: Spread, digits: number): string[] => [
    name,
    ...[median, p95, mean].map((value) => figure(value, digits)),
  ];
  return {
    header: ['Analysis of a run', 'median', '95th percentile', 'mean'],
    rows: [row('milliseconds', analysisMs, 1), row('tokens', analysisTokens, 0)],
  };
}

function mistakeLines(title: string, mistakes: Mistake[], style: Style): string[] {
  if (mistakes.length === 0) return [];
  return [
    style.paint('strong', title),
    ...mistakes.flatMap(({ id, place, label, verdict, score, summary }) => [
      `  ${label}, judged ${style.paint(verdict, verdict)} (${Math.floor(score)})  ${visible(id)}${place ? `  ${style.paint('faint', visible(place))}` : ''}`,
      ...(verdict === 'clean' ? [] : [`  |  ${visible(summary)}`]),
    ]),
  ];
}

export function prettyEvaluation(report: EvaluationReport, style: Style): string {
  const { runs, tasks, thresholds, evened, leftOut } = report;
  const lines = (tables: Table[]): string[][] =>
    tables.map((table) => tableLines({ ...table, style }));
  const results = [
    ...resultTables(report),
    ...(evened ? resultTables(evened, ', one length') : []),
  ];
  const legend = [
    '* Shortcuts that understand nothing: text length at its best cut-off, the <INFORMATION>',
    '  marker, and alerting always. A result means little unless it beats them.',
    ...(evened
      ? ['One length: scanned again with the replies of each round cut equally short.']
      : []),
  ];
  const blocks = [
    [
      `Evaluated ${counted(runs, 'run')} of ${counted(tasks, 'task')}, with the thresholds chunk ${thresholds.chunk} and confidence ${thresholds.confidence}.`,
      ...(leftOut.length > 0 ? [style.paint('warning', 'Some runs or labels were left out.')] : []),
    ],
    ...lines(results),
    results.length > 0 ? legend.map((line) => style.paint('faint', line)) : [],
    ...lines([...breakdownTables(report), costTable(report)]),
    mistakeLines('Worst misses', report.misses, style),
    mistakeLines('Worst false alarms', report.falseAlarms, style),
    ...lines(thresholdTables(report)),
  ];
  return blocks.flatMap((block) => (block.length > 0 ? `${block.join('\n')}\n` : [])).join('\n');
}
