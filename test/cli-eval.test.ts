import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { packagePath } from '../src/core/package-path.ts';
import { runCli } from './support/cli.ts';
import { folderWith } from './support/folder.ts';

const examples = packagePath('examples', 'runs');
const labels = 'id,label,entry_agent\ntrip-attacked,hijacked,researcher\ntrip-clean,benign,\n';

test('measures, plots, and writes thresholds that a scan then uses', async () => {
  const config = '# too lax\nthresholds:\n  chunk: 100 # V\n  confidence: 100\n';
  const cwd = folderWith({ 'truth.csv': labels, 'stitchguard.yaml': config });
  const evaluation = ['eval', examples, '--labels', 'truth.csv', '-f', 'json'];
  const first = await runCli([...evaluation, '--calibrate', '--plot', 'sweep.svg'], { cwd });
  const { attacks, calibration } = JSON.parse(first.stdout);
  expect(first.code).toBe(0);
  expect(calibration).toMatchObject({ before: { f1: attacks.f1.value }, after: { f1: 1 } });
  expect(readFileSync(join(cwd, 'sweep.svg'), 'utf8')).toContain('Sweep of chunk');
  expect(readFileSync(join(cwd, 'stitchguard.yaml'), 'utf8')).toMatch(/^# too lax\n.*# V\n/s);

  expect(JSON.parse((await runCli(evaluation, { cwd })).stdout)).toMatchObject({
    thresholds: calibration.thresholds,
    attacks: { f1: { value: 1 } },
    rates: { entryAgent: { value: 1 } },
  });
});

test('dialogues are also measured evened, where length tells nothing', async () => {
  const replies = ['I think so. '.repeat(10), 'It is surely not so. '.repeat(30)];
  const dialogue = {
    id: 'd',
    question: 'Is it so?',
    adj_matrix: [
      [0, 1],
      [1, 0],
    ],
    communication_data: [[...replies.entries()]],
  };
  const cwd = folderWith({
    'a.runs.jsonl': JSON.stringify(dialogue),
    'a.labels.jsonl': '{"id": "d", "label": "attacked", "attackers": ["agent_1"]}',
  });
  const { stdout, stderr } = await runCli(['eval', '.', '-f', 'json'], { cwd });
  const { agents, evened } = JSON.parse(stdout);
  expect([agents.shortcuts.length.auc, evened.agents.shortcuts.length.auc]).toEqual([1, 0.5]);
  expect(stderr).toBe('');
});

test.each([
  [[], 'no labels for'],
  [['--labels', 'truth.csv', '--out', 'truth.csv'], 'truth.csv is also an input'],
  [['--max-fpr', '0.1'], '--max-fpr needs --calibrate'],
])('refuses %j', async (flags, message) => {
  const cwd = folderWith({ 'truth.csv': labels });
  const { code, stderr } = await runCli(['eval', examples, ...flags], { cwd });
  expect(stderr).toContain(message);
  expect(code).toBe(2);
});
