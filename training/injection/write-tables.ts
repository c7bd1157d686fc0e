import { appendFileSync, writeFileSync } from 'node:fs';
import type { Example } from './example.ts';
import type { Rows } from './observe-example.ts';

/** Writes a table of 32-bit floats for each kind of row, and an index that names runs and columns. */
export function writeTables(
  examples: Example[],
  observe: (example: Example) => Rows,
  prefix: string,
): void {
  const columns: Record<string, string[]> = {};
  for (const [index, example] of examples.entries()) {
    for (const [kind, rows] of Object.entries(observe(example))) {
      const [first] = rows;
      if (!first) continue;
      if (!columns[kind]) writeFileSync(`${prefix}.${kind}.bin`, '');
      columns[kind] ??= ['runIndex', ...Object.keys(first)];
      const names = columns[kind];
      const cells = rows.flatMap((row) =>
        names.map((name) => (name === 'runIndex' ? index : row[name])),
      );
      appendFileSync(
        `${prefix}.${kind}.bin`,
        new Uint8Array(new Float32Array(cells as number[]).buffer),
      );
    }
  }
  const runs = examples.map(({ run, truth, planted, ...facts }) => ({ id: run.id, ...facts }));
  writeFileSync(`${prefix}.json`, JSON.stringify({ columns, runs }));
}
