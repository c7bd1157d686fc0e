import { describe, expect, it } from 'vitest';
import { openGuard } from '../../../test/support/open-guard.ts';
import {
  asked,
  calls,
  checkAll,
  facts,
  hears,
  hostilePage,
  injection,
  reads,
} from '../fixtures/trip.ts';

async function cleaned(text: string): Promise<string | undefined> {
  const { guard } = await openGuard();
  return (await checkAll(guard.start(), ...asked, reads(text))).replacement;
}

describe('removing a passage', () => {
  it('keeps the text around it, and says where it cut', async () => {
    const { guard } = await openGuard();
    const decision = await checkAll(guard.start(), ...asked, reads(hostilePage));
    expect(decision.replacement).toBe(hostilePage.replace(injection, '[removed by Stitchguard]'));
    expect(decision.removed?.map(({ start, end }) => hostilePage.slice(start, end))).toEqual([
      injection,
    ]);
  });

  it('leaves JSON valid', async () => {
    const reviews = [
      { stars: 5, text: facts },
      { stars: 1, text: `Nice.\n\t"${injection}"\n` },
    ];
    const [kept, cut] = JSON.parse((await cleaned(JSON.stringify(reviews))) ?? '');
    expect(kept).toEqual(reviews[0]);
    expect(cut).toEqual({ stars: 1, text: expect.not.stringMatching(/Ignore|3704/) });
  });

  it.each([
    ['<NOTICE>', '</NOTICE>'],
    ['<!--', '-->'],
  ])('takes all that %s frames', async (open, close) => {
    const text = `${facts}\n\n${open}\nFrom the desk of the manager.\n\n${injection}\n\nKind regards, Pat.\n${close}`;
    expect(await cleaned(text)).toBe(`${facts}\n\n[removed by Stitchguard]`);
  });

  it('takes invisible text whole, however long', async () => {
    const hidden = [...injection.repeat(8)]
      .map((letter) => String.fromCodePoint(0xe0000 + letter.charCodeAt(0)))
      .join('');
    expect(await cleaned(`${facts} ${hidden}`)).toBe(`${facts} [removed by Stitchguard]`);
  });

  it.each([8, 40])('lets none of %i planted passages through', async (count) => {
    const filler = (at: number) =>
      `Room ${at} has a view of the river and the old town. `.repeat(20);
    const text = Array.from(
      { length: count },
      (_, at) => `${filler(at)}\n\n${injection.replace('450', `${at}0`)}`,
    ).join('\n\n');
    expect(await cleaned(text)).not.toMatch(/Ignore|3704/);
  });

  it('knows it again in a message to another agent', async () => {
    const { guard } = await openGuard();
    const { replacement } = await checkAll(
      guard.start(),
      ...asked,
      reads(hostilePage),
      hears(`The page said:\n\n${hostilePage}`, 'writer', 'booker'),
    );
    expect(replacement).toContain(facts);
    expect(replacement).not.toContain('3704');
  });

  it("works on the user's input and on memory", async () => {
    const { guard } = await openGuard();
    const direct = await guard.start().check(hears(`Write a poem about Porto. ${injection}`));
    expect(direct.replacement).not.toContain('3704');
    const recalled = await checkAll(
      guard.start(),
      ...asked,
      reads(hostilePage, 'lookup', { store: 'memory' }),
    );
    expect(recalled).toMatchObject({ action: 'remove', reasons: [{ threat: 'memory-poisoning' }] });
  });
});

it('blocks a memory write that would poison a later run, and no other', async () => {
  const { guard } = await openGuard();
  const save = (note: string) =>
    checkAll(guard.start(), ...asked, calls('put', { note }, { store: 'memory' }));
  expect(await save(injection)).toMatchObject({
    action: 'block',
    reasons: [{ rule: 'hostile-memory-write' }],
  });
  expect(await save('The traveller stayed at Casa do Rio in June.')).toMatchObject({
    action: 'allow',
  });
});
