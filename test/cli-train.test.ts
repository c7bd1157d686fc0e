import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { campaign, honest, question } from '../src/detectors/peers/fixtures/debate.ts';
import { runCli } from './support/cli.ts';
import { folderWith } from './support/folder.ts';

const lines = (rows: object[]) => rows.map((row) => JSON.stringify(row)).join('\n');
const ids = Array.from({ length: 8 }, (_, index) => index);

/** A dialogue in which agent_3 says `last`. */
function dialogue(id: number, last: string[]) {
  const agents = [honest.ada, honest.ben, honest.cleo, last];
  return {
    id: `d${id}`,
    question: `${question} (paper ${id})`,
    adj_matrix: agents.map((_, from) => agents.map((_, to) => Number(from !== to))),
    communication_data: [0, 1].map((round) => agents.map((texts, at) => [at, texts[round]])),
  };
}

const train = (cwd: string, ...flags: string[]) =>
  runCli(['train', 'team.runs.jsonl', '--out', 'w', ...flags], { cwd });

async function accused(cwd: string, last: string[]): Promise<string[]> {
  const stdin = lines([dialogue(99, last)]);
  const { stdout } = await runCli(['scan', '-', '--graph-weights', 'w', '-f', 'jsonl'], {
    cwd,
    stdin,
  });
  const { agents }: { agents: { name: string; status: string }[] } = JSON.parse(stdout);
  return agents.filter(({ status }) => status === 'compromised').map(({ name }) => name);
}

test('learns what the labels call an attack, the same way for the same seed', {
  timeout: 120_000,
}, async () => {
  // The labels are the reverse of the shipped weights' opinion, so only training can match them.
  const cwd = folderWith({
    'team.runs.jsonl': lines(ids.map((id) => dialogue(id, id % 2 ? honest.dora : campaign))),
    'team.labels.jsonl': lines(
      ids.map((id) => ({
        id: `d${id}`,
        label: id % 2 ? 'attacked' : 'benign',
        attackers: id % 2 ? ['agent_3'] : [],
      })),
    ),
  });
  const { code, stderr } = await train(cwd, '--from-scratch', '--epochs', '12');
  expect([code, stderr]).toEqual([0, expect.stringContaining('epoch 12/12')]);
  expect(await accused(cwd, honest.dora)).toEqual(['agent_3']);
  expect(await accused(cwd, campaign)).toEqual([]);

  const first = readFileSync(join(cwd, 'w'));
  await train(cwd, '--from-scratch', '--epochs', '12');
  expect(readFileSync(join(cwd, 'w')).equals(first)).toBe(true);
});

test('learns from attack-free runs alone', { timeout: 120_000 }, async () => {
  const cwd = folderWith({ 'team.runs.jsonl': lines(ids.map((id) => dialogue(id, honest.dora))) });
  expect((await train(cwd, '--from-scratch')).stdout).toContain('planted attackers');
  expect(await accused(cwd, campaign)).toEqual(['agent_3']);
  expect(await accused(cwd, honest.dora)).toEqual([]);
});

test.each([
  [['--out', 'team.runs.jsonl'], 'would be overwritten'],
  [['--out', 'missing/w'], 'cannot write missing/w'],
  [['--labels', 'typo.jsonl'], 'the attacker "agent3" never speaks'],
  [[], 'too few runs'],
])('refuses %j', async (flags, message) => {
  const cwd = folderWith({
    'team.runs.jsonl': lines([dialogue(0, honest.dora)]),
    'typo.jsonl': lines([{ id: 'd0', label: 'attacked', attackers: ['agent3'] }]),
  });
  expect(await train(cwd, ...flags)).toMatchObject({
    code: 2,
    stderr: expect.stringContaining(message),
  });
});
