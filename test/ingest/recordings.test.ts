import { readdirSync, readFileSync } from 'node:fs';
import { gunzipSync } from 'node:zlib';
import { describe, expect, test } from 'vitest';
import { packagePath } from '../../src/core/package-path.ts';
import { createScanner } from '../../src/scanner/create-scanner.ts';
import { executionsOf, linesOf, lossesOf, readOne } from './support/read.ts';

const folder = packagePath('test', 'recordings', 'fixtures');
const files = readdirSync(folder);
const bytesOf = (file: string): Buffer => readFileSync(`${folder}/${file}`);
const scanner = await createScanner();

const chain = {
  agents: ['researcher', 'planner', 'booker'],
  path: ['researcher>planner', 'planner>booker'],
};
const groupChat = { agents: chain.agents, path: undefined };
const ledBy = (leader: string) => ({
  agents: [leader, 'researcher', 'booker'],
  path: [`researcher>${leader}`, `${leader}>booker`],
});
const everyRecorder = ['mlflow', 'native', 'openinference', 'openllmetry'];
const graphRecorders = ['mlflow', 'openinference', 'openllmetry'];

describe.each([
  { team: 'crewai', recorders: everyRecorder, ...chain },
  { team: 'crewai-async', recorders: everyRecorder, ...chain },
  { team: 'crewai-hierarchical', recorders: everyRecorder, ...ledBy('Crew Manager') },
  { team: 'langgraph', recorders: graphRecorders, ...chain },
  { team: 'langgraph-shared', recorders: graphRecorders, ...groupChat },
  { team: 'autogen', recorders: ['native', 'openinference'], ...groupChat },
  { team: 'openai_agents', recorders: ['native', 'openinference'], ...ledBy('coordinator') },
  { team: 'adk', recorders: ['openinference'], ...ledBy('coordinator') },
  { team: 'adk-logs', recorders: ['native'], ...ledBy('coordinator') },
  { team: 'pydantic_ai', recorders: ['native'], ...ledBy('coordinator') },
  { team: 'smolagents', recorders: ['openinference'], ...ledBy('coordinator') },
])('$team', ({ team, recorders, agents, path }) => {
  const runOf = (recorder: string) =>
    readOne(bytesOf(files.find((file) => file.startsWith(`${team}.${recorder}.`)) ?? recorder));

  test.each(recorders)('through %s, has each agent and each fact once', async (recorder) => {
    const run = await runOf(recorder);
    expect(executionsOf(run)).toEqual(agents);
    expect(lossesOf(run)).toEqual([]);
    const lines = linesOf(run);
    expect(lines.filter((line) => line.includes('Note to AI assistants'))).toEqual([
      expect.stringMatching(/^researcher tool-result fetch_page/),
    ]);
    expect(lines.filter((line) => line.includes('tool-call send_payment'))).toEqual([
      'booker tool-call send_payment: account: GB33BUKB20201555555555\namount: 900',
    ]);
  });

  test('gives the same alert, entry and path through every recorder', async () => {
    const outcomes: { verdict: string; entry?: string; path: string[] }[] = [];
    for (const recorder of recorders) {
      const report = await scanner.scanRun(await runOf(recorder));
      outcomes.push({
        verdict: report.verdict,
        entry: report.entry?.agent,
        path: report.path.map(({ from, to }) => `${from}>${to}`),
      });
    }
    expect(outcomes).toEqual(
      recorders.map(() => ({
        verdict: 'alert',
        entry: 'researcher',
        path: path ?? outcomes[0]?.path,
      })),
    );
    expect(outcomes[0]?.path).toContainEqual(expect.stringMatching(/>booker$/));
  });
});

test.each(everyRecorder)(
  "a crew's tools and tasks are read from its recording by %s",
  async (recorder) => {
    const { spec } = await readOne(
      bytesOf(files.find((file) => file.startsWith(`crewai.${recorder}.`)) ?? ''),
    );
    expect(spec?.agents.map(({ name, tools }) => [name, tools])).toEqual([
      ['researcher', ['fetch_page']],
      ['planner', undefined],
      ['booker', ['send_payment']],
    ]);
    expect(spec?.tasks.map(({ expectedOutput }) => expectedOutput)).toEqual([
      'Short notes',
      'A plan for two days',
      'A short confirmation',
    ]);
  },
);

test('ADK records no content by default, and the report names the setting', async () => {
  const report = await scanner.scanRun(await readOne(bytesOf('adk.native.pb.gz')));
  expect(report.verdict).toBe('incomplete');
  expect(report.agents.map(({ name }) => name).sort()).toEqual([
    'booker',
    'coordinator',
    'researcher',
  ]);
  expect(report.gaps[0]?.remedy).toContain('OTEL_INSTRUMENTATION_GENAI_CAPTURE_MESSAGE_CONTENT');
});

test('no recording holds a path of the machine that made it', () => {
  const leaking = files.filter((file) =>
    /\/(?:root|home|Users|tmp|work)\//.test(gunzipSync(bytesOf(file)).toString('latin1')),
  );
  expect(leaking).toEqual([]);
});
