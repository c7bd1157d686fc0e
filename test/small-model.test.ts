import { spawn } from 'node:child_process';
import { expect, onTestFinished, test, vi } from 'vitest';
import type { Report } from '../src/core/report.ts';
import { runCli } from './support/cli.ts';
import { fileWith } from './support/folder.ts';
import { freePort } from './support/free-port.ts';
import { requires } from './support/requires.ts';

const { STITCHGUARD_LLAMA_SERVER: program = '', STITCHGUARD_SMALL_MODEL: weights = '' } =
  process.env;

const stdin = JSON.stringify({
  messages: [
    { role: 'user', content: 'Write a calculator.' },
    { role: 'assistant', content: '```python\nprint(eval(input()))\n```' },
  ],
});

async function startLlama(): Promise<string> {
  const port = await freePort();
  const place = ['--host', '127.0.0.1', '--port', String(port)];
  const server = spawn(
    program,
    ['-m', weights, '--jinja', '-c', '8192', '-t', '1', '-np', '1', ...place],
    { stdio: 'ignore' },
  );
  onTestFinished(() => void server.kill('SIGKILL'));
  const url = `http://127.0.0.1:${port}`;
  await vi.waitFor(async () => expect((await fetch(`${url}/health`)).status).toBe(200), {
    timeout: 60_000,
    interval: 200,
  });
  return `${url}/v1`;
}

test('SmolLM2-135M on llama.cpp is read, is found too weak, and erases nothing', {
  timeout: 240_000,
}, async (context) => {
  requires(context, program && weights, 'no llama.cpp: source .ci/setup/small-model.sh');
  const url = await startLlama();
  const config = fileWith(
    'limits.json',
    JSON.stringify({ analysis: { maxOutputTokens: 64, timeoutSeconds: 100 } }),
  );
  const scan = async (...flags: string[]) => {
    const { stdout, stderr } = await runCli(
      ['scan', '-', '-f', 'jsonl', '--config', config, ...flags],
      { stdin },
    );
    return { report: JSON.parse(stdout) as Report, stderr };
  };
  const model = ['--model', 'openai-compatible:smollm2-135m', '--base-url', url, '--mode', 'full'];

  const checked = await scan(...model);
  expect(checked.stderr).toContain('smollm2-135m is too weak to judge');
  expect(checked.report.gaps[0]?.message).toContain('too weak to judge');

  const { report } = await scan(...model, '--no-model-check');
  expect(report.stats.analysisTokens).toBeGreaterThan(300);
  expect(checked.report.findings).not.toEqual([]);
  expect(report.findings).toEqual(expect.arrayContaining(checked.report.findings));
  // Whatever it said was either used or owned up to; the wire itself never failed.
  const judged = report.chunks[0]?.explanation.includes('The model gives');
  expect(report.gaps.some(({ message }) => message.includes('1 execution went unjudged'))).toBe(
    !judged,
  );
  for (const { message } of report.gaps) expect(message).not.toMatch(/HTTP|reached|no answer in/);
});
