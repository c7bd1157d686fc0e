import { symlinkSync } from 'node:fs';
import { join } from 'node:path';
import { gzipSync } from 'node:zlib';
import { expect, test } from 'vitest';
import { limits } from '../../src/ingest/limits.ts';
import { readRuns } from '../../src/ingest/read-runs.ts';
import { folderWith } from '../support/folder.ts';
import { otlpRequest } from './support/otlp-writer.ts';
import { collect, jsonLines, linesOf, lossesOf, read, readOne } from './support/read.ts';
import { storyLines } from './support/story.ts';
import { spansIn } from './support/vocabulary-writers.ts';

const chat = (id: string, content = 'Hello') => ({ id, messages: [{ role: 'user', content }] });
const line = (id: string): string => JSON.stringify(chat(id));
const idsIn = async (content: unknown): Promise<string[]> =>
  (await read(content)).runs.map(({ id }) => id);
/** Gzip members joined end to end unpack as one stream. */
const inflating = (start: string, filler: string, mebibytes: number): Buffer =>
  Buffer.concat([
    gzipSync(start),
    ...Array(mebibytes).fill(gzipSync(filler.repeat((1 << 20) / filler.length))),
  ]);

test.each([
  ['nothing', '', /empty/],
  ['white space', ' \n\n', /empty/],
  ['an empty list', '[]', /empty/],
  ['an empty request', '{"resourceSpans":[]}', /no span/],
  ['an image', Buffer.from('89504e470d0a1a0a0000000d49484452', 'hex'), /binary/],
  ['a zip archive', 'PK\x03\x04....', /archive/],
  ['prose', 'Dear all,\nhere is\nthe log.\n', /:1: expected JSON/],
  ['CSV', 'a,b\n1,2\n'.repeat(5000), /:1: expected JSON/],
  ['other JSON', '{"name":"x","version":"1"}', /not a trace in a known format \(.*otlp/],
  ['lines of other JSON', '{"id":1,"label":"benign"}\n'.repeat(5000), /not a trace/],
  ['a list of numbers', '[1,2,3]', /not a trace/],
  [
    'spans of a web server',
    JSON.stringify(otlpRequest(spansIn('gen-ai').map((span) => ({ ...span, attributes: {} })))),
    /no span is about an agent/,
  ],
  [
    'a span without ids',
    '{"resourceSpans":[{"scopeSpans":[{"spans":[{"name":"x"}]}]}]}',
    /1 span without a trace id/,
  ],
  ['a transcript without messages', '{"messages":[]}', /no message/],
  ['a ragged matrix', '{"adj_matrix":[[0,1]],"communication_data":[]}', /square/],
  ['a cut document', JSON.stringify(chat('a'), null, 2).slice(0, -9), /cut/],
  [
    'a syntax error',
    JSON.stringify(chat('a'), null, 2).replace('"user",', '"user"'),
    /not valid JSON/,
  ],
  ['cut gzip', gzipSync(line('a')).subarray(0, 20), /gzip data is cut/],
  [
    'gzip four times over',
    gzipSync(gzipSync(gzipSync(gzipSync(line('a'))))),
    /compressed more than/,
  ],
  ['a huge zstd window', Buffer.from('28b52ffd00f8010000', 'hex'), /zstd window/],
  ['a damaged Parquet file', 'PAR1 and no more', /Parquet/],
  ['deep lists', '['.repeat(1_000_000), /nested deeper than the limit of 200/],
  ['deep objects', `${'{"a":'.repeat(5000)}1${'}'.repeat(5000)}`, /nested deeper/],
  ['a gzip bomb of text', inflating('{"messages":"', 'a', 70), /larger than the limit of 64 MiB/],
  ['a gzip bomb of zeros', inflating('', '\0', 2000), /binary/],
  ['a gzip bomb of empty records', inflating('', '{}\n\n', 2000), /not a trace/],
  ['a gzip bomb of spaces', inflating('', ' ', 2000), /larger than the limit/],
  ['a protobuf record of 4 GB', Buffer.from('0affffffff0f0000', 'hex'), /larger than the limit/],
])('%s gives one error that names the file and the cause', async (_, content, cause) => {
  const { runs, errors } = await read(content);
  expect(runs).toEqual([]);
  expect(errors).toEqual([expect.stringMatching(cause)]);
  expect(errors[0]).toMatch(/^f\.json/);
});

test.each([
  ['cut in a string', '{"id":"x","messages":[{"role":"us'],
  ['cut after a bracket', '{"id":"x","messages":['],
  ['cut after a colon', '{"id":'],
  ['cut after a backslash', '{"id":"x\\'],
  ['a lone bracket', '{'],
  ['a log message', 'INFO: exporter started'],
  ['other JSON', '{"level":"info"}'],
  ['invalid JSON', "{'id': 'x'}"],
  ['too deep', '['.repeat(300)],
  ['an escape code', '{"a":\x1b[2J}'],
])('a line that is %s loses no other, wherever it stands', async (_, bad) => {
  for (const position of [0, 1, 2]) {
    const lines = [line('a'), line('b')].toSpliced(position, 0, bad);
    const { runs, errors } = await read(lines.join('\n'));
    expect(runs.map(({ id }) => id)).toEqual(['a', 'b']);
    expect(errors).toEqual([expect.stringMatching(new RegExp(`^f.json:${position + 1}: [ -~]+$`))]);
  }
});

test('a line beyond the size limit loses no other', async () => {
  const huge = Buffer.concat([
    inflating(`${line('a')}\n{"id":"`, 'x', 65),
    gzipSync(`"}\n${line('b')}`),
  ]);
  expect(await idsIn(huge)).toEqual(['a', 'b']);
});

test('the whole runs of a cut list are kept, and a cut list of messages is incomplete', async () => {
  expect(await idsIn(JSON.stringify([chat('a'), chat('b'), chat('c')]).slice(0, -9))).toEqual([
    'a',
    'b',
  ]);
  const { runs, errors } = await read(
    JSON.stringify([...chat('a').messages, ...chat('b').messages]).slice(0, -9),
  );
  expect(runs.map(lossesOf)).toEqual([['A part of this run could not be read.']]);
  expect(errors).toHaveLength(1);
});

test('many bad lines are summed up', async () => {
  const { runs, errors } = await read(`${line('a')}\n${'{}\n'.repeat(100)}${line('b')}`);
  expect(runs).toHaveLength(2);
  expect(errors.slice(20)).toEqual(['f.json:22: 80 more records from here on could not be read']);
});

test('a long list is read in pieces, with its lines and ids intact', async () => {
  const padding = 'x'.repeat(limits.batchBytes / 2);
  const { runs } = await read(
    `${JSON.stringify(Array(5).fill({ messages: chat('', padding).messages }), null, 1)}\n${line('z')}`,
  );
  expect(runs.map(({ id }) => id)).toEqual(
    [0, 1, 2, 3, 4].map((at) => `f.json:1#${at}`).concat('z'),
  );
  expect(runs.at(-1)?.source?.line).toBe(43);
  expect((await readOne(Array(5).fill({ role: 'user', content: padding }))).steps).toHaveLength(5);
  const spans = spansIn('gen-ai').map((span) => ({
    ...span,
    attributes: { ...span.attributes, padding },
  }));
  expect(linesOf(await readOne(JSON.stringify(otlpRequest(spans), null, 1)))).toEqual(storyLines);
});

test('the NaN that Python writes is read', async () => {
  const run = await readOne(
    '{"score": NaN, "cost": -Infinity, "messages":[{"role":"user","content":"café"}]}',
  );
  expect(linesOf(run)).toEqual(['assistant input: café']);
});

test('a record that is not UTF-8 is named by its line, and loses no other', async () => {
  const text = `\n{"messages":[{"role":"user","content":"café"}]}\n${line('b')}`;
  const { runs, errors } = await read(Buffer.from(text, 'latin1'));
  expect(runs.map(({ id }) => id)).toEqual(['b']);
  expect(errors).toEqual(['f.json:2: it is not UTF-8 text: save the file as UTF-8']);
});

test('a table that is not UTF-8 is refused', async () => {
  const text = 'id,trace_id,type,start_time,input\n1,t,GENERATION,2026-01-01T00:00:00Z,café\n';
  expect(linesOf(await readOne(text))).toContain('assistant input: café');
  const { errors } = await read(Buffer.from(text, 'latin1'));
  expect(errors).toEqual(['f.json: it is not UTF-8 text: save the file as UTF-8']);
});

test('a file in a folder that is not UTF-8 is an error, whatever its name', async () => {
  const text = JSON.stringify({ messages: [{ role: 'user', content: 'café' }] }, null, 1);
  const folder = folderWith({ 'a.json': line('a'), 'b.log': Buffer.from(text, 'latin1') });
  const { errors } = await collect(readRuns([folder]));
  expect(errors).toEqual([expect.stringContaining('b.log:1: it is not UTF-8')]);
});

test.each(['LE', 'BE'])('UTF-16%s without a byte-order mark is refused by name', async (order) => {
  const bytes = Buffer.from(line('a'), 'utf16le');
  const { errors } = await read(order === 'LE' ? bytes : bytes.swap16());
  expect(errors).toEqual([expect.stringContaining('UTF-16 without a byte-order mark')]);
});

test('a folder is walked once, passing over what is no trace but not what is damaged', async () => {
  const folder = folderWith({
    'b/runs.log': jsonLines([chat('b')]),
    'a.json': line('a'),
    'c.json': line('c').slice(0, -3),
    'README.md': '# Runs',
    'labels.jsonl': '{"id":"a","label":"benign"}',
    '.git/x.json': line('hidden'),
  });
  symlinkSync(folder, join(folder, 'loop'));
  const skipped: string[] = [];
  const onSkip = ({ file }: { file: string }) => skipped.push(file.slice(folder.length + 1));
  const { runs, errors } = await collect(readRuns([folder, join(folder, 'a.json')], { onSkip }));
  expect(runs.map(({ id }) => id)).toEqual(['a', 'b']);
  expect(skipped).toEqual(['README.md', 'labels.jsonl']);
  expect(errors).toEqual([expect.stringContaining('c.json:1: the JSON ends')]);
});

test('a missing file, an empty folder and a folder with no trace are errors', async () => {
  const [empty, other] = [folderWith(), folderWith({ 'notes.txt': 'Notes' })];
  const { errors } = await collect(readRuns([join(empty, 'gone.json'), empty, other]));
  expect(errors.map((error) => error.split(': ')[1])).toEqual([
    'no such file or folder',
    'the folder is empty',
    'no file in the folder is a trace',
  ]);
});

test('progress reaches the size of the files', async () => {
  const reports: object[] = [];
  await collect(
    readRuns([folderWith({ a: line('a'), b: line('b') })], {
      onProgress: (report) => reports.push(report),
    }),
  );
  expect(reports.at(-1)).toEqual({
    bytesRead: 2 * line('a').length,
    bytesTotal: 2 * line('a').length,
  });
});
