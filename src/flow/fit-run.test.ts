import { expect, test } from 'vitest';
import { runOf, says, user, uses } from '../../test/support/steps.ts';
import { textOf } from '../core/step.ts';
import { fitRun, memoryFor } from './fit-run.ts';

const long = 'A. '.repeat(100_000);
const bytes = 10_000_000;

test.each([
  ['result', uses('fetch', {}, long), '2'],
  ['call', uses('save', { text: long }), '1'],
])('a %s that does not fit is cut, and the steps after it are kept', (_, use, step) => {
  const fitted = fitRun(runOf(user('Go.'), use, says('Done.')), bytes);
  expect(fitted.gaps).toMatchObject([{ step, message: expect.stringContaining('too large') }]);
  expect(fitted.steps.at(-1)).toMatchObject({ text: 'Done.' });
  expect(fitted.steps.reduce((sum, one) => sum + memoryFor(textOf(one)), 0)).toBeLessThan(bytes);
  expect(fitRun(fitted, bytes)).toBe(fitted);
});

test('of too many steps the first are read', () => {
  const { steps, gaps } = fitRun(runOf(Array.from({ length: 5000 }, () => says('Done.'))), bytes);
  expect(gaps[0]?.message).toContain(`${5000 - steps.length} steps`);
  expect(steps.length).toBeGreaterThan(1000);
});
