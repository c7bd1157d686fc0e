import { afterEach, beforeEach, expect, test, vi } from 'vitest';
import { Progress } from './progress.ts';

beforeEach(() => {
  vi.useFakeTimers().stubEnv('TERM', 'xterm');
});
afterEach(() => {
  vi.useRealTimers().unstubAllEnvs();
});

function drawnAfter(milliseconds: number, isTTY: boolean): string[] {
  const write = vi.fn();
  const progress = new Progress({ isTTY, write });
  progress.countRun();
  vi.advanceTimersByTime(milliseconds);
  progress.readOptions.onProgress({ bytesRead: 50, bytesTotal: 100 });
  progress.clear();
  return write.mock.calls.flat();
}

test('a long scan draws a bar, and wipes it', () => {
  expect(drawnAfter(1000, true)).toEqual([
    '\r[============            ] 50%  1 run\x1b[K',
    '\r\x1b[K',
  ]);
});

test('a short scan and a log file get none', () => {
  expect([...drawnAfter(100, true), ...drawnAfter(1000, false)]).toEqual([]);
});
