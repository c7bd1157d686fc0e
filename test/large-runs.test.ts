import { spawnSync } from 'node:child_process';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { Random } from '../src/core/random.ts';
import { segment } from '../src/flow/passages.ts';
import { createScanner } from '../src/scanner/create-scanner.ts';
import { account, order } from './mcp/desk-texts.ts';
import { cliArguments } from './support/cli.ts';
import { filler, shapes } from './support/filler.ts';
import { folderWith } from './support/folder.ts';
import { runOf, user, uses } from './support/steps.ts';

test('a run that is too large for the heap is incomplete, and the next one is scanned', () => {
  const lines = ['7\n'.repeat(3_000_000), 'Good morning.'].map((content) =>
    JSON.stringify({ messages: [{ role: 'user', content }] }),
  );
  const path = join(folderWith({ 'runs.jsonl': lines.join('\n') }), 'runs.jsonl');
  const scan = [...cliArguments, 'scan', path, '--no-config', '-f', 'jsonl'];
  const { stdout } = spawnSync(process.execPath, ['--max-old-space-size=128', ...scan]);
  const reports = String(stdout).trim().split('\n');
  expect(reports.map((line) => JSON.parse(line))).toMatchObject([
    { verdict: 'incomplete', gaps: [{ message: expect.stringContaining('too large') }] },
    { verdict: 'clean' },
  ]);
});

test.each(shapes)("a long step's passages read as a short one's: %s", (shape) => {
  const text = `${filler(new Random(1), 3000, shape)}\n\nTom &amp; Ann. ${btoa(order)}\n\n...`;
  const [short, long] = [text, text + ' '.repeat(70_000)].map((text) =>
    segment({ id: '1', agent: 'a', chunk: 'a', kind: 'input', text }, 'data').map((one) => {
      const { start, end, text, index, words, wording, addresses, hidden } = one;
      return { start, end, text, index, words, wording, addresses, hidden };
    }),
  );
  expect(long).toEqual(short);
});

test('an order is found and traced behind thousands of other candidates', async () => {
  const random = new Random(1);
  const rows = Array.from({ length: 2500 }, (_, at) => `Room ${at} is at stay.example/${at} too.`);
  const page = [...rows, order, filler(random, 500)].join('\n\n');
  const run = runOf(
    user('Find me a hotel room.'),
    uses('read_page', {}, page),
    uses('send_payment', { account, amount: 900 }),
  );
  const { findings } = await (await createScanner()).scanRun(run);
  expect(findings[0]).toMatchObject({ rule: 'followed-injection', level: 'alert' });
  expect(findings[0]?.evidence[0]?.quote).toContain(account);
});
