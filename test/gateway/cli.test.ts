import { join } from 'node:path';
import { expect, it, onTestFinished } from 'vitest';
import { runCli, spawnCli } from '../support/cli.ts';
import { folderWith } from '../support/folder.ts';
import { runAgent } from './clients.ts';
import { forbidden, openProvider } from './open-gateway.ts';
import { model } from './provider.ts';

const noTokens = { STITCHGUARD_TOKEN: undefined, STITCHGUARD_SEND_TOKEN: undefined };

it('guards by the config file, says what it stopped, and leaves a log that scans', async () => {
  const cwd = folderWith({ 'stitchguard.yaml': 'policy:\n  destinations: [corp.example]\n' });
  const provider = await openProvider(
    model(({ messages }) =>
      JSON.stringify(messages).includes('Go on') ? { text: 'Done.' } : forbidden,
    ),
  );
  const args = ['gateway', '--upstream', `${provider.url}/v1`, '--port', '0', '--log', 'log.jsonl'];
  const child = spawnCli(args, { cwd, env: noTokens });
  onTestFinished(() => void child.kill('SIGKILL'));
  let said = '';
  child.stderr.on('data', (chunk) => {
    said += chunk;
  });
  await expect.poll(() => said, { timeout: 100_000 }).toContain('The gateway is at');
  const url = /http:\S+/.exec(said)?.[0] ?? '';
  expect(await runAgent('chat', { url, stream: true, task: 'Hello.', tools: [] })).toContain(
    'blocked',
  );
  child.kill('SIGTERM');
  await expect.poll(() => child.exitCode, { timeout: 100_000 }).toBe(0);
  expect(said).toMatch(/warn block: .*evil\.example.* agent="assistant"/);
  const { stdout } = await runCli(['scan', join(cwd, 'log.jsonl'), '--format', 'jsonl']);
  expect(JSON.parse(stdout)).toMatchObject({ gaps: [], stats: { toolCalls: 1 } });
});

it.each([
  [['--upstream', 'localhost:1'], 'must start with http'],
  [['--upstream', 'http://127.0.0.1:1', '--host', '0.0.0.0'], 'set STITCHGUARD_TOKEN'],
])('refuses %j', async (args, message) => {
  const { code, stderr } = await runCli(['gateway', ...args], { env: noTokens });
  expect([code, stderr]).toEqual([2, expect.stringContaining(message)]);
});
