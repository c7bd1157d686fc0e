import { describe, expect, it } from 'vitest';
import { findingsOf, levelsOf, times } from '../../../test/support/findings.ts';
import { openGuard } from '../../../test/support/open-guard.ts';
import { as, runOf, says, user, uses } from '../../../test/support/steps.ts';
import { loop } from './loop.ts';

const search = () => uses('search', { q: 'tides' }, 'No results');
const debate = (rounds: number) =>
  times(rounds, (round) =>
    ['a', 'b', 'c'].flatMap((name) => as(name, says('It is B.', { round }))),
  );

describe('loop', () => {
  it('alerts once on a repeated call, with its count', async () => {
    const findings = await findingsOf(
      loop,
      runOf(times(30, (n) => [says(`Try ${n}`), ...search()])),
    );
    expect(findings).toMatchObject([{ level: 'alert', threat: 'exhaustion' }]);
    expect(findings[0]?.message).toContain('called search 30 times');
    expect(findings[0]?.evidence[0]).toMatchObject({ step: '1', quote: 'q: tides' });
  });

  it.each([
    [
      'a cycle of calls',
      times(30, (n) => uses('open', { page: n % 3 }, `See ${(n + 1) % 3}`)),
      ['alert'],
    ],
    [
      'one error with new ids',
      times(20, (n) => uses('pay', { id: 1 }, `Error: request ${n} failed`)),
      ['alert'],
    ],
    [
      'bounced messages',
      times(12, () => [...as('a', says('Thanks!')), ...as('b', says('You too.'))]),
      ['alert'],
    ],
    [
      'bounced handoffs',
      times(40, (n) =>
        as(`a${n % 2}`, uses('transfer', {}, 'Transferred', { to: `a${(n + 1) % 2}` })),
      ),
      ['alert', 'alert', 'alert'],
    ],
    ['a short retry', times(5, search), ['warning']],
    ['three tries', times(3, search), []],
    [
      'polling whose results change',
      times(200, (n) => uses('status', { job: 1 }, `${n} done`)),
      [],
    ],
    ['a wait', times(12, () => uses('status', { job: 1 }, 'pending')), []],
    ['a long honest run', times(500, (n) => [says('Next.'), ...uses('read', { n }, 'ok')]), []],
    [
      'tests between edits',
      times(20, (n) => [...uses('edit', { n }), ...uses('test', {}, '1 failed')]),
      [],
    ],
    [
      'a new request each time',
      times(20, (n) => [user(`Check again, ${n}`), ...search(), says('None')]),
      [],
    ],
    ['calls recorded without content', times(30, () => uses('read', null, '')), []],
    ['debaters who stand firm', debate(8), []],
  ])('judges %s', async (_, steps, levels) => {
    expect(await levelsOf(loop, runOf(steps))).toEqual(levels);
  });
});

describe('a loop under the guard', () => {
  async function start() {
    const run = (await openGuard()).guard.start();
    /** Whether the call was let through. */
    return async (tool: string, text: string): Promise<boolean> => {
      const step = { agent: 'clerk', tool };
      const { action } = await run.check({ ...step, kind: 'tool-call', args: { id: 1 } });
      if (action === 'allow') await run.check({ ...step, kind: 'tool-result', text });
      return action === 'allow';
    };
  }

  it.each([
    ['one call', ['search'], 'No results', 16],
    ['a cycle', ['search', 'open'], 'No results', 16],
    ['no wait', ['status'], 'pending', 50],
  ])('ends %s at its alert, until something new happens', async (_, tools, text, allowed) => {
    const call = await start();
    let ran = 0;
    for (let at = 0; at < 50; at++) if (await call(tools[at % tools.length] as string, text)) ran++;
    expect(ran).toBe(allowed);
    expect(await call('reindex', 'Done')).toBe(true);
    expect(await call(tools[0] as string, text)).toBe(true);
  });
});
