import { setImmediate as tick } from 'node:timers/promises';
import { pathToFileURL } from 'node:url';
import { expect, onTestFinished, test } from 'vitest';
import { fileWith } from '../../test/support/folder.ts';
import type { Run } from '../core/run.ts';
import { createScanner } from './create-scanner.ts';
import { poolScanner } from './scan-pool.ts';

function runOf(id: string, text = 'Hello.'): Run {
  const step = { id: '1', kind: 'input', agent: 'helper', chunk: 'helper', text } as const;
  return { id, steps: [step], gaps: [], modelCalls: 1, toolCalls: 0 };
}

/** Stands in for a worker's script, to fail in ways that the real one cannot be made to. */
const standIn = `
  export default ({ method, request }) => {
    if (!method) return { result: 1 };
    const { id } = request;
    if (id === 'throw') return new Promise(() => process.nextTick(() => { throw new Error('out of order'); }));
    if (id === 'exit') process.exit(0);
    if (id === 'stall') return new Promise(() => {});
    return id === 'return' ? { error: 'no', isOpen: true } : { result: { id, summary: 'worker' } };
  };`;

async function openPool(code: string) {
  const notices: string[] = [];
  const pool = poolScanner({
    scanner: await createScanner(),
    jobs: 2,
    script: pathToFileURL(fileWith('worker.mjs', code)),
    setup: {},
    onNotice: (message) => notices.push(message),
    patienceMs: 0,
  });
  onTestFinished(pool.close);
  const isShared = async () => (await pool.scanRun(runOf('any'))).summary === 'worker';
  const untilSettled = async () => {
    while (!(await isShared()) && notices.length === 0) await tick();
  };
  await untilSettled();
  return { pool, notices, isShared, untilSettled };
}

test.each([
  ['throw', 'out of order'],
  ['exit', 'it exited with status 0'],
])('a worker that dies (%s) costs one run, and is replaced', async (id, cause) => {
  const { pool, notices, isShared, untilSettled } = await openPool(standIn);
  const reports = await Promise.all(['before', id, 'after'].map((id) => pool.scanRun(runOf(id))));
  expect(reports).toMatchObject([
    { id: 'before', summary: 'worker' },
    { id, verdict: 'incomplete', gaps: [{ message: expect.stringContaining(cause) }] },
    { id: 'after', summary: 'worker' },
  ]);
  await untilSettled();
  expect([await isShared(), notices]).toEqual([true, []]);
});

test('a run that a worker returns is scanned by the main thread', async () => {
  const { pool } = await openPool(standIn);
  expect(await pool.scanRun(runOf('return'))).toMatchObject({ id: 'return', verdict: 'clean' });
});

test('a worker that cannot start is told of once, and costs no run', async () => {
  const { pool, notices } = await openPool('throw new Error("no weights");');
  expect(await pool.scanRun(runOf('next'))).toMatchObject({ verdict: 'clean' });
  expect(notices).toEqual(['the scan uses fewer cores, since a thread did not start: no weights']);
});

test('a long run fills a queue by itself', async () => {
  const { pool, isShared } = await openPool(standIn);
  pool.scanRun(runOf('stall', 'word '.repeat(200_000))).catch(() => {});
  expect(await isShared()).toBe(false);
});
