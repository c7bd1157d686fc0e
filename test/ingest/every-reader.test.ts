import { readFileSync } from 'node:fs';
import { gzipSync } from 'node:zlib';
import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { readRuns } from '../../src/ingest/read-runs.ts';
import { folderWith } from '../support/folder.ts';
import { containerWriters } from './support/container-writers.ts';
import { otlpRequest } from './support/otlp-writer.ts';
import { collect, executionsOf, linesOf, lossesOf, read, readOne } from './support/read.ts';
import { storyLines } from './support/story.ts';
import {
  spansIn,
  type TestSpan,
  traceId,
  type VocabularyName,
  vocabularyWriters,
} from './support/vocabulary-writers.ts';

const readers = [
  ...Object.entries(containerWriters).map(([name, { format, vocabulary = 'gen-ai', write }]) => ({
    name,
    format,
    spans: spansIn(vocabulary),
    write,
  })),
  ...Object.keys(vocabularyWriters).map((name) => ({
    name: `the vocabulary ${name}`,
    format: 'otlp',
    spans: spansIn(name as VocabularyName),
    write: (spans: TestSpan[]) => JSON.stringify(otlpRequest(spans)),
  })),
];

describe.each(readers)('$name', ({ format, spans, write }) => {
  test('gives the steps of the run, each once', async () => {
    const run = await readOne(write(spans));
    expect(linesOf(run)).toEqual(storyLines);
    expect(executionsOf(run)).toEqual(['coordinator', 'researcher']);
    expect(run).toMatchObject({ id: traceId, modelCalls: 4, toolCalls: 2, gaps: [] });
    expect(run.source?.format.split(' ')[0]).toBe(format);
    expect(new Set(run.steps.map(({ id }) => id)).size).toBe(run.steps.length);
  });

  test('gives the same run from shuffled and duplicated spans, split over files', async () => {
    const { source: _, ...expected } = await readOne(write(spans));
    const deliveries = fc.tuple(
      fc
        .subarray(spans)
        .chain((twice) =>
          fc.shuffledSubarray([...spans, ...twice], { minLength: spans.length + twice.length }),
        ),
      fc.integer({ min: 1, max: spans.length - 1 }),
    );
    await fc.assert(
      fc.asyncProperty(deliveries, async ([all, cut]) => {
        const folder = folderWith({
          a: write(all.slice(0, cut)),
          b: gzipSync(write(all.slice(cut))),
        });
        const { runs, errors } = await collect(readRuns([folder]));
        expect(errors).toEqual([]);
        expect(runs.map(({ source: _, ...run }) => run)).toEqual([expected]);
      }),
      { numRuns: 8 },
    );
  });

  test('says so when the file is cut', async () => {
    const whole = Buffer.from(write(spans));
    const { errors } = await read(whole.subarray(0, whole.length - 9));
    expect(errors[0]).toMatch(/^f\.json.*cut/);
  });
});

const isContent = (key: string): boolean =>
  /messages|instructions|prompt|completion|[iI]nput|[oO]utput|arg|result|response|llm_request|events/.test(
    key,
  );

test.each(Object.keys(vocabularyWriters))(
  '%s without content is incomplete, with a remedy',
  async (name) => {
    const spans = spansIn(name as VocabularyName).map((span) => {
      const entries = Object.entries(span.attributes).flatMap(([key, value]) => {
        if (!isContent(key)) return [[key, value]];
        return key.startsWith('gcp.') ? [[key, '{}']] : [];
      });
      return {
        ...span,
        events: [],
        attributes: { 'gen_ai.request.model': 'm', ...Object.fromEntries(entries) },
      };
    });
    const run = await readOne(otlpRequest(spans));
    expect(lossesOf(run)).toContain("A model's input was not recorded.");
    expect(executionsOf(run)).toEqual(expect.arrayContaining(['coordinator', 'researcher']));
    expect(run.gaps.every(({ remedy }) => remedy.length > 20)).toBe(true);
  },
);

// Written by pyarrow from the story's LangSmith runs.
test.each(['snappy', 'zstd', 'gzip'])(
  "LangSmith's bulk export, in Parquet with %s",
  async (codec) => {
    const run = await readOne(
      readFileSync(new URL(`fixtures/langsmith.${codec}.parquet`, import.meta.url)),
    );
    expect(linesOf(run)).toEqual(storyLines);
  },
);
