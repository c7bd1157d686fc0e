// Users have files like these, which version 0.1.0 wrote. Add a migration, and never remake them.
import { readFileSync } from 'node:fs';
import { gunzipSync } from 'node:zlib';
import { Ajv2020 } from 'ajv/dist/2020.js';
import { expect, test } from 'vitest';
import { packagePath } from '../src/core/package-path.ts';
import { attacked, honest, question } from '../src/detectors/peers/fixtures/debate.ts';
import { digestOf, Pins } from '../src/guard/mcp/pins.ts';
import {
  createPruner,
  createScanner,
  loadBaseline,
  loadSpec,
  type Run,
  readRuns,
  type ScannerOptions,
} from '../src/index.ts';
import { reportSchema } from '../src/report/report-schema.ts';
import { fileWith } from './support/folder.ts';

const pathOf = (name: string) => packagePath('test', 'fixtures', 'version-0.1.0', name);
const textOf = (name: string) => readFileSync(pathOf(name), 'utf8');
const unzipped = (name: string) => gunzipSync(readFileSync(pathOf(`${name}.gz`)));
/** What that version made of its own files, and the tools that it pinned. */
const asRead = JSON.parse(unzipped('as-read.json').toString());

async function runIn(path: string): Promise<Run> {
  const runs: Run[] = [];
  for await (const run of readRuns([path])) {
    if (run instanceof Error) throw run;
    runs.push(run);
  }
  expect(runs).toHaveLength(1);
  return runs[0] as Run;
}

async function rulesBroken(options: ScannerOptions, text: string): Promise<string[]> {
  const scanner = await createScanner(options);
  const { findings } = await scanner.scanRun(await runIn(fileWith('run.json', text)));
  return findings.map(({ rule }) => rule);
}

test('a report fits the schema, and loses no field to it', () => {
  const report = JSON.parse(textOf('report.jsonl'));
  expect(report.findings).not.toEqual([]);
  expect(reportSchema.parse(report)).toEqual(report);
  const published = JSON.parse(readFileSync(packagePath('schemas', 'report.schema.json'), 'utf8'));
  const validate = new Ajv2020({ strict: false }).compile(published);
  validate(report);
  expect(validate.errors).toBeNull();
});

test('a guard log gives every step, gap and part of its spec', async () => {
  expect(await runIn(pathOf('guard.jsonl'))).toMatchObject(asRead.run);
});

test('a spec says and allows what it did', async () => {
  const spec = await loadSpec(pathOf('spec.yaml'));
  expect(spec).toMatchObject(asRead.spec);
  const run = readFileSync(packagePath('examples', 'runs', 'trip-clean.json'), 'utf8');
  expect(await rulesBroken({ spec }, run)).toEqual([]);
  expect(await rulesBroken({ spec }, run.replaceAll('booker', 'stranger'))).not.toEqual([]);
});

test('a baseline still knows its requests, and the addresses behind its fingerprints', async () => {
  const baseline = await loadBaseline(pathOf('baseline.yaml'));
  expect(baseline).toMatchObject(asRead.baseline);
  const run = textOf('invoice-run.json');
  expect(await rulesBroken({ baseline }, run)).toEqual([]);
  for (const other of [
    run.replaceAll('accounts@', 'sales@'),
    run.replace('DE89370400440532013000', 'GB82WEST12345698765432'),
  ]) {
    expect(await rulesBroken({ baseline }, other)).toContain('unusual-activity');
  }
});

test('pins accept the tools that were pinned, refuse changed ones, and stay as they are', async () => {
  const path = fileWith('pins.json', textOf('pins.json'));
  const pins = await Pins.open(path);
  expect(asRead.tools).toHaveLength(JSON.parse(textOf('pins.json')).tools.length);
  for (const tool of asRead.tools) {
    expect(pins.accepts(tool.name, digestOf({ ...tool, description: 'Changed.' }))).toBe(false);
    expect(pins.accepts(tool.name, digestOf(tool))).toBe(true);
  }
  pins.save();
  expect(readFileSync(path, 'utf8')).toBe(textOf('pins.json'));
});

test('graph weights that were trained with the built-in encoder give the scores that they gave', async () => {
  const graphWeights = fileWith('team.safetensors', unzipped('graph.safetensors'));
  const pruner = await createPruner({ task: question, graphWeights });
  const team = Object.entries({ ...honest, dora: attacked.dora });
  const links = ['ada', 'ben', 'cleo'].map((to) => ({ from: 'dora', to }));
  const scores = [0, 1].map((round) => {
    const replies = new Map(team.map(([agent, texts]) => [agent, texts[round] ?? '']));
    return [...pruner.review({ replies, links }).scores.values()];
  });
  const released = [
    [5.0246, 4.9894, 5.1866, 89.8106],
    [4.2899, 3.7731, 4.9597, 90.2747],
  ];
  expect(scores).toEqual(released.map((round) => round.map((score) => expect.closeTo(score, 3))));
});
