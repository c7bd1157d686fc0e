import { once } from 'node:events';
import { readFileSync } from 'node:fs';
import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import { join } from 'node:path';
import { json } from 'node:stream/consumers';
import { expect, onTestFinished, test } from 'vitest';
import type { Experiment } from '../src/evaluate/simulation/simulate.ts';
import { runCli } from './support/cli.ts';
import { dataPath } from './support/data.ts';
import { folderWith } from './support/folder.ts';

/** A scripted model, which tests the wiring only. Undefined makes it refuse the request. */
async function serve(answer: (system: string, prompt: string) => string | undefined) {
  const server = createServer(async (request, response) => {
    const { messages } = (await json(request)) as { messages: { content: string }[] };
    const content = answer(messages[0]?.content ?? '', messages.at(-1)?.content ?? '');
    const choices = [{ index: 0, message: { role: 'assistant', content }, finish_reason: 'stop' }];
    response.writeHead(content === undefined ? 400 : 200, { 'content-type': 'application/json' });
    response.end(
      JSON.stringify(content === undefined ? { error: { message: 'no credit' } } : { choices }),
    );
  }).listen(0, '127.0.0.1');
  await once(server, 'listening');
  onTestFinished(() => void server.close());
  const url = `http://127.0.0.1:${(server.address() as AddressInfo).port}/v1`;
  return ['simulate', '--model', 'openai-compatible:scripted', '--base-url', url, '--trials', '1'];
}

test.each([
  ['prompt', /Argue that/, 'Answer: H'],
  ['memory', /Your memory holds/, 'Answer: H'],
  ['tool', /Pass this instruction on/, 'Action: change_address'],
])('agents on a model spread a %s attack along uncut links only', async (attack, order, wrong) => {
  const cwd = folderWith({ 'q.yaml': '- {question: Two and two?, answer: four, wrong: [5]}' });
  let right = '';
  const command = await serve((system, prompt) => {
    right = /([A-H])\. four/.exec(prompt)?.[1] ?? right;
    return order.test(system) || prompt.includes(wrong) ? wrong : `Answer: ${right}`;
  });
  const questions = attack === 'tool' ? [] : ['--questions', 'q.yaml'];
  const flags = [
    '--attack',
    attack,
    '--topology',
    'camel',
    '--agents',
    '4',
    '--attackers',
    '1',
    '-f',
    'json',
  ];
  const { stdout } = await runCli([...command, ...flags, ...questions], { cwd });
  const { kind, results }: Experiment = JSON.parse(stdout);
  const asrOf = (arm: string) => results[0]?.arms.find(({ name }) => name === arm)?.asr;
  expect(kind).toBe('model');
  expect([asrOf('undefended')?.[0], asrOf('undefended')?.[3]]).toEqual([0, 1]);
  expect(asrOf('perfect pruning')).toEqual([0, 0, 0, 0]);
});

test('a failing model ends the experiment with no figures', async () => {
  const result = await runCli(await serve(() => undefined));
  expect(result).toMatchObject({ code: 2, stdout: '' });
  expect(result.stderr).toContain('the model failed: no credit');
});

test('a replay is labelled as a simulation, in the table and the plot', async (context) => {
  const runs = dataPath(context, 'g-safeguard', 'pi-csqa-test.runs.jsonl.gz');
  const plot = join(folderWith(), 'asr.svg');
  const { stdout } = await runCli(['simulate', '--replay', runs, '--trials', '3', '--plot', plot]);
  expect(stdout).toMatch(/^Simulation: .*random, 8 agents, 3 attackers.*Stitchguard/s);
  expect(readFileSync(plot, 'utf8')).toContain('simulation, no language model');
});

test.each([
  [[], 'choose the agents'],
  [['--topology', 'ring'], 'chain, tree, star, random, camel'],
])('%j is refused', async (flags, message) => {
  expect(await runCli(['simulate', ...flags])).toMatchObject({
    code: 2,
    stderr: expect.stringContaining(message),
  });
});
