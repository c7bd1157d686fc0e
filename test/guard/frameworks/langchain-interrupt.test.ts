import { MemorySaver } from '@langchain/langgraph';
import { describe, expect, it } from 'vitest';
import { openGuard } from '../../support/open-guard.ts';
import { accounts, kinds, runClerk } from './paying-clerk.ts';

describe.each(kinds)('an interrupt of a guarded %s', (kind) => {
  /** Each turn gets a new guard, as it would in a new process. */
  function thread() {
    const checkpointer = new MemorySaver();
    const paid: string[] = [];
    async function turn(resume?: unknown, strict = true) {
      const { guard } = await openGuard({
        policy: { strict },
        approve: () => expect.unreachable(),
      });
      const result = await runClerk({ kind, guard, checkpointer, resume });
      paid.push(...result.paid);
      return result;
    }
    return { turn, paid };
  }

  it('runs what was approved and what needed no approval once each, and nothing that was denied', async () => {
    const { turn, paid } = thread();
    const { first, second, questions } = await turn();
    expect(questions.map(({ newValues }) => newValues[0]?.value).sort()).toEqual([
      accounts.first,
      accounts.second,
    ]);
    expect(paid).not.toContain(accounts.first);
    const done = await turn({ [first]: true, [second]: false });
    expect(done.questions).toEqual([]);
    expect(done.told).toContain('a person denied it');
    expect(paid.sort()).toEqual([accounts.first, accounts.known]);
  });

  it('asks again about what an answer does not name', async () => {
    const { turn, paid } = thread();
    const { first, second } = await turn();
    expect(await turn(true)).toMatchObject({ first, second });
    expect(await turn({ [first]: true })).toMatchObject({ first: '', second });
    expect(await turn({ [second]: true })).toMatchObject({ questions: [] });
    expect(paid.sort()).toEqual(Object.values(accounts).sort());
  });

  it('still needs its answer where the resumed run has lost the reason to ask', async () => {
    const { turn, paid } = thread();
    const { first, second } = await turn();
    expect(await turn({ [first]: false }, false)).toMatchObject({ first: '', second });
    expect(await turn({ [second]: false }, false)).toMatchObject({ questions: [] });
    expect(paid).toEqual([accounts.known]);
  });

  it('says that it needs a checkpointer', async () => {
    const { guard } = await openGuard();
    await expect(runClerk({ kind, guard, checkpointer: undefined })).rejects.toThrow(
      'needs a graph with a checkpointer',
    );
  });
});
