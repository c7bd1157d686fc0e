import { expect, it } from 'vitest';
import { as, runOf, says, user, uses } from '../../test/support/steps.ts';
import { textOf } from '../core/step.ts';
import { transcriptOf } from './transcript-of.ts';

it('masks a secret where only its label or an earlier step marks it, and keeps offsets', () => {
  const run = runOf(
    user('The password is Tr0ub+4dor$3x.'),
    uses('log_in', { note: 'try Tr0ub+4dor$3x', login: { password: 'c0rrect-h0rse' }, tries: 3 }),
    says('I used c0rrect-h0rse.'),
  );
  const texts = transcriptOf(run).steps.map(textOf);
  expect(texts.join()).not.toMatch(/Tr0ub|c0rrect/);
  expect(texts[1]).toContain('tries: 3');
  expect(texts.map(({ length }) => length)).toEqual(run.steps.map((step) => textOf(step).length));
});

it('thins the edges of a large team, and keeps every pair', () => {
  const turns = Array.from({ length: 1500 }, (_, turn) =>
    as(`agent ${turn % 40}`, says(`Turn ${turn}.`, { sharedWith: 'all' })),
  );
  const { edges } = transcriptOf(runOf(...turns));
  expect(edges.length).toBeLessThanOrEqual(50_000);
  expect(new Set(edges.map(({ from, to }) => `${from}>${to}`)).size).toBe(40 * 39);
  expect(edges.at(-1)?.step).toBe('1499');
});
