import type { Style } from './style.ts';
import { visible } from './visible.ts';

/** Aligned columns under a heading, which is the first cell. No rows give no lines. */
export function tableLines(options: {
  header: string[];
  rows: string[][];
  style: Style;
}): string[] {
  const { header, style } = options;
  if (options.rows.length === 0) return [];
  const rows = [
    header,
    ...options.rows.map(([name = '', ...cells]) => [`  ${name}`, ...cells]),
  ].map((row) => row.map(visible));
  const widths = header.map((_, column) =>
    rows.reduce((widest, row) => Math.max(widest, row[column]?.length ?? 0), 0),
  );
  return rows.map((row, index) => {
    const line = row.map((cell, column) => cell.padEnd(widths[column] ?? 0)).join('   ');
    return index === 0 ? style.paint('strong', line.trimEnd()) : line.trimEnd();
  });
}
