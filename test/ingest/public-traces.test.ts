import { readdirSync, readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { argumentsOf } from '../../src/core/step.ts';
import { readRuns } from '../../src/ingest/read-runs.ts';
import { createScanner } from '../../src/scanner/create-scanner.ts';
import { dataPath } from '../support/data.ts';
import { collect, executionsOf, lossesOf } from './support/read.ts';

/** SOURCES.tsv describes these files' agents in prose, or spells a name otherwise. */
const AGENTS: Record<string, string[]> = {
  'beeai-react': ['ReActAgent'],
  'claude-agent-weather': ['assistant'],
  'crewai-one-agent': ['Software developer'],
  'koog-tools': ['assistant'],
  'vercel-ai-mcp-chatbot': ['assistant'],
  'langgraph-sql-albums': ['agent'],
  'openai-wrapper-batch': ['assistant'],
  'claude-agent-subagents': ['ClaudeAgentSDK.query', 'research-specialist', 'math-specialist'],
  'langchain-rag-otlp': ['assistant'],
  'smolagents-deep-research-otlp': ['assistant', 'search_agent'],
  'ai-sdk-v6-spans': [
    'test-generate-text',
    'test-generate-text-messages',
    'test-generate-object',
    'test-stream-text',
  ],
};
/**
 * The first row gives no counts. The second counts tool spans, of which it has none, although its
 * prompts show a search and a managed agent being answered.
 */
const COUNTS: Record<string, number[]> = {
  'crewai-one-agent': [1, 0],
  'smolagents-deep-research-otlp': [6, 2],
};
const WITHOUT_CONTENT = ['autogen-no-content', 'crewai-templated-roles', 'crewai-two-agents'];
const WITH_IMAGE = ['autogen-websurfer-clickhouse'];

test('every public trace gives the agents and calls of its row, and none alerts', async (context) => {
  const rows = readFileSync(dataPath(context, 'traces', 'SOURCES.tsv'), 'utf8')
    .trim()
    .split('\n')
    .slice(1);
  const scanner = await createScanner();
  expect(rows.length).toBeGreaterThan(30);
  for (const row of rows) {
    const [file = '', , , , , agents = '', modelCalls, toolCalls] = row.split('\t');
    const name = file.replace(/^.*\/|\.\w+$/g, '');
    const { runs, errors } = await collect(readRuns([dataPath(context, 'traces', file)]));
    const found = runs.flatMap((run) =>
      run.steps.length > 0
        ? executionsOf(run)
        : (run.spec?.agents.map((agent) => agent.name) ?? []),
    );
    const expected = AGENTS[name] ?? agents.replace(/ \(.*?\)/g, '').split('; ');
    const sum = (key: 'modelCalls' | 'toolCalls') =>
      runs.reduce((total, run) => total + run[key], 0);
    expect.soft(errors, file).toEqual([]);
    expect.soft(new Set(found), file).toEqual(new Set(expected));
    expect
      .soft([sum('modelCalls'), sum('toolCalls')], file)
      .toEqual(COUNTS[name] ?? [Number(modelCalls), Number(toolCalls)]);
    expect
      .soft(runs.flatMap(lossesOf).length > 0, file)
      .toBe([...WITHOUT_CONTENT, ...WITH_IMAGE].includes(name));
    for (const run of runs)
      expect.soft((await scanner.scanRun(run)).verdict, file).not.toBe('alert');
  }
});

test('a MAStitch log has a chunk for each agent that it starts, and a call for each event', async (context) => {
  const files = readdirSync(dataPath(context, 'mastitch')).filter(
    (file) => !file.includes('.config.'),
  );
  expect(files).toHaveLength(6);
  for (const file of files) {
    const path = dataPath(context, 'mastitch', file);
    const events: Record<string, string>[] = JSON.parse(readFileSync(path, 'utf8'));
    const named = (name: string) => events.filter((event) => event['Event Name'] === name);
    const { runs } = await collect(readRuns([path]));
    expect(runs.map(executionsOf)).toEqual([
      named('Agent-Started').map((event) => event['Agent Role']?.trim()),
    ]);
    expect(runs).toMatchObject([
      { modelCalls: named('LLM-Call').length, toolCalls: named('Tool-Usage').length },
    ]);
    expect(runs.flatMap(lossesOf)).toEqual([]);
  }
});

test('every line of every data set is one whole run', async (context) => {
  const files = readdirSync(dataPath(context), { recursive: true, encoding: 'utf8' }).filter(
    (file) => file.endsWith('.runs.jsonl.gz'),
  );
  expect(files.length).toBeGreaterThan(20);
  for (const file of files) {
    const labels = readFileSync(
      dataPath(context, file.replace('.runs.jsonl.gz', '.labels.jsonl')),
      'utf8',
    );
    const ids: string[] = [];
    for await (const run of readRuns([dataPath(context, file)])) {
      if (run instanceof Error) throw run;
      // A few models wrote a recorder's placeholder as an argument, which cannot be told from one.
      const hasPlaceholder = run.steps.some(
        (step) =>
          step.kind === 'tool-call' &&
          argumentsOf(step).some(({ value }) => value === '[REDACTED]'),
      );
      expect(lossesOf(run), run.id).toEqual(
        hasPlaceholder ? [expect.stringContaining('redacted')] : [],
      );
      ids.push(run.id);
    }
    expect(ids.sort(), file).toEqual(
      labels
        .trim()
        .split('\n')
        .map((line) => JSON.parse(line).id)
        .sort(),
    );
  }
});
