import { expect, test } from 'vitest';
import { says } from '../../src/guard/fixtures/trip.ts';
import { openGuard } from '../support/open-guard.ts';

test('an answer with a fragment of code passes the guard, with no gap', async () => {
  const { guard } = await openGuard({ mode: 'enforce' });
  const run = guard.start();
  const answer = says('Set it like this:\n```js\nconst options = { retries: 3, ... }\n```');
  expect(await run.check(answer)).toMatchObject({ action: 'allow' });
  expect((await run.end()).report).toMatchObject({ verdict: 'clean', gaps: [] });
});
