import type { ChunkReport } from '../../../src/core/report.ts';

export interface Column {
  /** The indexes of its first and last chunks. */
  first: number;
  last: number;
  /** The index of its chunk with the highest score. */
  peak: number;
  score: number;
  confidence: number;
}

/** At most `most` columns. Each keeps its highest score, so that no spike is averaged away. */
export function timelineColumns(chunks: ChunkReport[], most: number): Column[] {
  const size = Math.ceil(chunks.length / Math.max(1, most));
  const columns: Column[] = [];
  for (const [index, { score, confidence }] of chunks.entries()) {
    const column = columns[Math.floor(index / size)];
    if (!column) {
      columns.push({ first: index, last: index, peak: index, score, confidence });
      continue;
    }
    if (score > column.score) Object.assign(column, { peak: index, score });
    Object.assign(column, { last: index, confidence: Math.max(confidence, column.confidence) });
  }
  return columns;
}
