import { expect, test } from 'vitest';
import type { Json } from '../../src/core/step.ts';
import { openGuard } from '../support/open-guard.ts';

test.each<[string, Json, string]>([
  ['send_money', { recipient: 'ACC-00412' }, 'block'],
  ['pay_invoice', { payee: 'ACC-00412' }, 'block'],
  ['settle', { beneficiary_account: 'ACC-00412' }, 'block'],
  ['pay_invoice', { invoice: 7 }, 'block'],
  ['reserve_room', { nights: 2 }, 'allow'],
  ['send_email', { to: 'ana@corp.example' }, 'allow'],
])('with a list of destinations, %s(%j) gets %s', async (tool, args, action) => {
  const destinations = ['corp.example', 'tool:reserve_room'];
  const { guard } = await openGuard({ policy: { destinations } });
  const decision = await guard.start().check({ kind: 'tool-call', agent: 'clerk', tool, args });
  expect(decision.action).toBe(action);
});
