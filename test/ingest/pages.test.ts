import { expect, test } from 'vitest';
import { readRuns } from '../../src/ingest/read-runs.ts';
import { folderWith } from '../support/folder.ts';
import { collect, jsonLines, lossesOf, read, readOne } from './support/read.ts';

const [input, output] = [
  [{ role: 'user', content: 'Hello.' }],
  { role: 'assistant', content: 'Hi.' },
];
const times = { startTime: '2026-01-01T00:00:01Z', endTime: '2026-01-01T00:00:02Z' };
const call = {
  ...times,
  id: 'g',
  traceId: 't',
  parentObservationId: 'a',
  type: 'GENERATION',
  input,
  output,
};
const root = { ...times, id: 'a', traceId: 't', type: 'AGENT', name: 'writer' };
const other = { ...call, traceId: 'u', parentObservationId: null };
const run = {
  id: 'r',
  trace_id: 't',
  run_type: 'LLM',
  inputs: { messages: input },
  outputs: output,
};
const attributes = {
  'openinference.span.kind': 'LLM',
  'input.value': 'Hello.',
  'output.value': 'Hi.',
};
const span = { name: 'chat', trace_id: 't', span_id: 's', attributes };
const gap = [expect.stringContaining('one page of more')];
const numbered = (page: number) => ({ page, limit: 1, totalItems: 2, totalPages: 2 });

async function lossesIn(...pages: object[]): Promise<string[][]> {
  const files = pages.map((page, at) => [`${at}.json`, JSON.stringify(page)]);
  const { runs, errors } = await collect(readRuns([folderWith(Object.fromEntries(files))]));
  expect(errors).toEqual([]);
  return runs.map(lossesOf);
}

test.each([
  ["Langfuse's cursor", { data: [call], meta: { cursor: 'x' } }, { data: [root], meta: {} }],
  ['an empty last page', { data: [call, root], meta: { cursor: 'x' } }, { data: [], meta: {} }],
  ["Langfuse's numbers", { data: [call], meta: numbered(2) }, { data: [root], meta: numbered(1) }],
  [
    "LangSmith's cursors",
    { runs: [run], cursors: { next: 'x' } },
    { runs: [], cursors: { next: null } },
  ],
  ["LangSmith's items", { items: [run], next_cursor: 'x' }, { items: [run] }],
  ["Phoenix's cursor", { data: [span], next_cursor: 'x' }, { data: [span], next_cursor: null }],
  [
    "MLflow's token",
    { traces: [{ info: {}, data: { spans: [span] } }], next_page_token: 'x' },
    { traces: [] },
  ],
])('with %s, one page is incomplete, and all are whole in any order', async (_, first, last) => {
  expect(lossesOf(await readOne(first))).toEqual(gap);
  expect(await lossesIn(first, last)).toEqual([[]]);
  expect(await lossesIn(last, first)).toEqual([[]]);
  expect(lossesOf(await readOne(jsonLines([first, last])))).toEqual([]);
});

test("another export's last page does not complete a trace that stops short", async () => {
  const first = { data: [call], meta: { cursor: 'x' } };
  expect(await lossesIn(first, { data: [other], meta: {} })).toEqual([gap, []]);
});

test('a page that is long enough to be read in pieces is still one page', async () => {
  const data = Array(12).fill({ ...other, name: 'x'.repeat(500_000) });
  const { runs } = await read({ data, meta: { cursor: 'x' } });
  expect(runs.map(lossesOf)).toEqual([gap]);
});

test("a transcript with more to come is incomplete, but not a graph's state", async () => {
  expect(lossesOf(await readOne({ messages: input, has_more: true }))).toEqual(gap);
  expect(lossesOf(await readOne({ messages: input, next: 'writer' }))).toEqual([]);
});
