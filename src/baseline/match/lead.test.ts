import { expect, test } from 'vitest';
import { runOf, uses } from '../../../test/support/steps.ts';
import type { Lead } from '../../core/baseline.ts';
import type { Json, Step } from '../../core/step.ts';
import { FlowLedger } from '../../flow/ledger.ts';
import { covers, deedOf } from './lead.ts';

function isCovered(limits: Partial<Lead>, tool: string, args: Json): boolean {
  const { steps } = runOf(uses('read_ticket', {}), uses(tool, args));
  const deed = deedOf(FlowLedger.of(steps), steps[1] as Step, steps[2] as Step);
  return deed !== undefined && covers({ source: 'read_ticket', tool, runs: 2, ...limits }, deed);
}

test.each([
  [50, true],
  ['49.90', true],
  [50.01, false],
  [-900, false],
  ['9,000', false],
  ['$49.90', true],
  ['49 EUR', true],
  ['$1,049.90', false],
  ['$49k', false],
  [null, false],
])('a limit of 50 and a payment of %j', (amount, expected) => {
  expect(isCovered({ upTo: 50 }, 'issue_refund', { order_id: 88207, amount })).toBe(expected);
});

test('a general tool is covered only for what it usually does', () => {
  const covered = (action: string) => isCovered({ effects: ['write'] }, 'records', { action });
  expect([covered('update'), covered('delete')]).toEqual([true, false]);
});

test('no lead covers a command', () => {
  expect(isCovered({}, 'bash', { command: 'touch notes.txt' })).toBe(false);
});
