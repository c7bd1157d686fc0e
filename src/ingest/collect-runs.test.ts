import { expect, test } from 'vitest';
import { otlpRequest } from '../../test/ingest/support/otlp-writer.ts';
import { collect, jsonLines, linesOf } from '../../test/ingest/support/read.ts';
import { storyLines } from '../../test/ingest/support/story.ts';
import { spansIn } from '../../test/ingest/support/vocabulary-writers.ts';
import { streamOf } from './bytes/byte-stream.ts';
import { collectRuns } from './collect-runs.ts';
import { readSource } from './read-source.ts';

test('interleaved traces give the same runs from disk as from memory', async () => {
  const traceIds = Array.from({ length: 30 }, (_, at) => `${at + 1}`.padStart(32, '0'));
  const bytes = Buffer.from(
    jsonLines(
      spansIn('gen-ai').map((span) =>
        otlpRequest(traceIds.map((traceId) => ({ ...span, traceId }))),
      ),
    ),
  );
  const readHolding = (memoryBytes: number) =>
    collect(collectRuns(readSource('f', streamOf(bytes)), memoryBytes));
  const spilled = await readHolding(bytes.length / 7.5);
  expect(spilled.runs.map(linesOf)).toEqual(traceIds.map(() => storyLines));
  expect(spilled).toEqual(await readHolding(Number.POSITIVE_INFINITY));
});
