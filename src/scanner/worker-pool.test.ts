import { rmSync, writeFileSync } from 'node:fs';
import { pathToFileURL } from 'node:url';
import { expect, onTestFinished, test, vi } from 'vitest';
import { fromSources } from '../../test/support/cli.ts';
import { fileWith } from '../../test/support/folder.ts';
import { startPool, WorkerCrash } from './worker-pool.ts';

const worker = `
  import { readFileSync } from 'node:fs';
  import { serveCalls } from '${new URL('./serve-calls.ts', import.meta.url)}';
  export default serveCalls(async (file) => {
    const greeting = readFileSync(file, 'utf8');
    return {
      concurrency: 1,
      greet: (name) => greeting + name,
      exhaust() { for (const kept = []; ; ) kept.push(Array(1e5).fill(0.5)); },
      spin() { for (;;); },
      close: async () => {},
    };
  });`;

async function openPool(size: number) {
  vi.stubEnv('NODE_OPTIONS', [...fromSources, '--max-old-space-size=64'].join(' '));
  onTestFinished(() => void vi.unstubAllEnvs());
  const [script, setup] = [pathToFileURL(fileWith('worker.mjs', worker)), fileWith('setup', 'Hi ')];
  const pool = await startPool({ script, setup, size, runtime: 'child_process' });
  onTestFinished(pool.close);
  return { pool, setup };
}

test('a call that exhausts the memory of its process takes no other with it', async () => {
  const { pool } = await openPool(2);
  // Node reports the failure at length.
  const stderr = vi.spyOn(process.stderr, 'write').mockReturnValue(true);
  onTestFinished(() => stderr.mockRestore());
  const calls = ['exhaust', 'greet', 'exhaust', 'greet', 'greet'];
  const outcomes = calls.map((method) =>
    pool.call(method, 'Ana', { alone: true }).catch((error) => error instanceof WorkerCrash),
  );
  expect(await Promise.all(outcomes)).toEqual([true, 'Hi Ana', true, 'Hi Ana', 'Hi Ana']);
});

test('its check fails for as long as a replacement cannot open its service', async () => {
  const { pool, setup } = await openPool(1);
  rmSync(setup);
  const spinning = pool.call('spin', undefined);
  pool.killProcesses();
  await expect(spinning).rejects.toThrow(WorkerCrash);
  await expect(pool.call('greet', 'Ana')).rejects.toThrow('ENOENT');
  await expect(pool.check()).rejects.toThrow('ENOENT');
  writeFileSync(setup, 'Hello ');
  await pool.check();
  expect(await pool.call('greet', 'Ana')).toBe('Hello Ana');
});
