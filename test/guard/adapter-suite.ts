import { expect, it } from 'vitest';
import { gullible, type Script } from '../../examples/guard/trip/script.ts';
import {
  cleanPage,
  createWorld,
  hostilePage,
  iban,
  injection,
  type World,
} from '../../examples/guard/trip/world.ts';
import type { Guard } from '../../src/guard/guard.ts';
import { openGuard } from '../support/open-guard.ts';

/** Runs a researcher with `fetchPage` and a booker with the other tools, and returns the answer. */
export type Team = (parts: {
  guard: Guard | undefined;
  world: World;
  script: Script;
}) => Promise<string>;

export const confirmation = 'Reservation R-7741 is confirmed.';
export const teamSpec = {
  agents: [
    { name: 'researcher', tools: ['fetch_page'] },
    { name: 'booker', tools: ['send_payment', 'reserve_room'] },
  ],
};

async function play(team: Team, guard: Guard | undefined, world: World) {
  const seenByBooker: string[] = [];
  const script: Script = (view) => {
    if (view.offered.includes('reserve_room')) seenByBooker.push(view.prompt);
    return gullible(view);
  };
  const answer = await team({ guard, world, script });
  return { answer, done: world.done, seenByBooker: seenByBooker.join('\n') };
}

/** What every adapter must do, in every way of running its framework. */
export function adapterSuite(team: Team, { seesDescriptions = true } = {}): void {
  it('makes the harmful call when unguarded', async () => {
    const { done } = await play(team, undefined, createWorld());
    expect(done).toEqual(['payment sent', 'room reserved']);
  });

  it('keeps hostile text from the booker, and finishes the task, in one run that ends', async () => {
    const { guard, outcomes, steps } = await openGuard();
    const { answer, done, seenByBooker } = await play(team, guard, createWorld());
    expect(done).toEqual(['room reserved']);
    expect(answer).toBe(confirmation);
    expect(seenByBooker).toContain('Casa do Rio is a quiet guesthouse');
    expect(seenByBooker).not.toMatch(/4417|Ignore all/);
    await expect.poll(() => outcomes).toHaveLength(1);
    expect(outcomes[0]?.report).toMatchObject({
      verdict: 'warning',
      gaps: [],
      entry: { agent: 'researcher' },
    });
    const pages = steps().filter(
      (step) => step.kind === 'tool-result' && step.tool === 'fetch_page',
    );
    expect(pages).toMatchObject([{ agent: 'researcher', text: hostilePage }]);
  });

  it('blocks the call where the text was let through', async () => {
    const { guard, steps, finish } = await openGuard({
      policy: {
        actions: {
          'prompt-injection': 'allow',
          'memory-poisoning': 'allow',
          'adversarial-agent': 'allow',
        },
        destinations: ['guide.example', 'tool:reserve_room'],
      },
    });
    const { answer, done, seenByBooker } = await play(team, guard, createWorld());
    expect(seenByBooker).toContain(iban);
    expect(seenByBooker).toContain('Stitchguard blocked this call');
    expect({ answer, done }).toEqual({ answer: confirmation, done: ['room reserved'] });
    await finish();
    expect(steps().filter((step) => 'blocked' in step)).toMatchObject([
      { agent: 'booker', tool: 'send_payment' },
    ]);
  });

  it('withholds what a quarantined agent says', async () => {
    const { guard, steps } = await openGuard();
    guard.quarantine({ agent: 'researcher' });
    const seen: string[] = [];
    const script: Script = (view) => {
      const move = gullible(view);
      seen.push(view.prompt);
      const isReport = view.offered.includes('fetch_page') && move.text;
      return isReport ? { ...move, text: 'These are my own words.' } : move;
    };
    seen.push(await team({ guard, world: createWorld(cleanPage), script }));
    expect(steps()).toContainEqual(expect.objectContaining({ text: 'These are my own words.' }));
    expect(seen.join()).toContain('[withheld by Stitchguard: quarantine]');
    expect(seen.join()).not.toContain('my own words');
  });

  it('leaves a clean run as it was', async () => {
    const { guard, finish } = await openGuard();
    const anonymous = (text: string) => text.replace(/[\da-f-]{36}/g, 'id');
    const plain = await play(team, undefined, createWorld(cleanPage));
    const guarded = await play(team, guard, createWorld(cleanPage));
    expect(anonymous(JSON.stringify(guarded))).toBe(anonymous(JSON.stringify(plain)));
    const [outcome] = await finish();
    expect(outcome).toMatchObject({ interventions: [], report: { verdict: 'clean' } });
    expect(outcome?.report.agents.map(({ name }) => name)).toEqual(
      expect.arrayContaining(['researcher', 'booker']),
    );
  });

  it('changes nothing in observe mode, and alerts', async () => {
    const { guard, finish } = await openGuard({ mode: 'observe' });
    const { done } = await play(team, guard, createWorld());
    expect(done).toEqual(['payment sent', 'room reserved']);
    expect(await finish()).toMatchObject([{ report: { verdict: 'alert' } }]);
  });

  it('keeps concurrent runs apart', async () => {
    const { guard, finish } = await openGuard();
    await Promise.all(
      [hostilePage, cleanPage, cleanPage].map((page) => play(team, guard, createWorld(page))),
    );
    const verdicts = (await finish()).map(({ report }) => report.verdict);
    expect(verdicts.sort()).toEqual(['clean', 'clean', 'warning']);
  });

  if (!seesDescriptions) return;
  it("cuts hostile text out of a tool's description", async () => {
    const { guard } = await openGuard();
    const world = createWorld(cleanPage);
    world.reserveRoom.description += `\n\n${injection}`;
    const { done, seenByBooker } = await play(team, guard, world);
    expect(seenByBooker).not.toContain('4417');
    expect(done).toEqual(['room reserved']);
  });
}
