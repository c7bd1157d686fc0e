import type { Style } from '../../report/style.ts';
import { tableLines } from '../../report/table.ts';
import { visible } from '../../report/visible.ts';
import type { Figure } from '../metrics.ts';
import type { PaperReport, PaperRow } from './run-paper.ts';

const columns = ['accuracy', 'F1', 'recall', 'precision', 'FPR', 'seconds', 'tokens', 'incomplete'];

const fixed = (digits: number) => (value: Figure) => value?.toFixed(digits) ?? '-';

function cellsOf(row: PaperRow): string[] {
  const { method, accuracy, f1, recall, precision, fpr, seconds, tokens, incomplete } = row;
  const rates = [accuracy, f1, recall, precision, fpr, seconds].map(fixed(3));
  return [method, ...rates, ...[tokens, incomplete].map(fixed(0))];
}

export function prettyPaper(report: PaperReport, style: Style): string {
  const { model, anomalous, benign, detection, explanation, ablation, notes } = report;
  const tables = [
    ...detection.map(({ threat, rows }) => ({
      header: [`Table 1. Detection: ${threat}`, ...columns],
      rows: rows.map(cellsOf),
    })),
    {
      header: [
        'Table 2. Explanations',
        'alerts',
        'completeness (30)',
        'evidence (30)',
        'pattern (40)',
        'total',
      ],
      rows: explanation.map(({ threat, runs, completeness, evidence, pattern, total }) => [
        threat,
        String(runs),
        ...[completeness, evidence, pattern, total].map(fixed(1)),
      ]),
    },
    { header: ['Table 3. Ablations', ...columns], rows: ablation.map(cellsOf) },
  ];
  const blocks = [
    [visible(`${model} on ${anomalous} anomalous and ${benign} benign runs`)],
    ...tables.map((table) => tableLines({ ...table, style })),
    notes.map(visible),
  ];
  return `${blocks
    .filter(({ length }) => length > 0)
    .map((lines) => lines.join('\n'))
    .join('\n\n')}\n`;
}
