import { describe, expect, it } from 'vitest';
import { findingsOf, levelsOf } from '../../../test/support/findings.ts';
import { as, runOf, says, user } from '../../../test/support/steps.ts';
import { unexpectedEdge } from './unexpected-edge.ts';

const chain = [
  { name: 'a', talksTo: ['B'] },
  { name: 'b', talksTo: ['c'] },
  { name: 'c', talksTo: [] },
];
const note = 'The northern warehouse holds forty crates of blue tiles for the spring order.';
const recorded = (from: string, to: string) => runOf(as(to, user(note, { from })));
const inferred = (from: string, to: string) => runOf(as(from, says(note)), as(to, user(note)));
const delegation = (to: string) =>
  runOf(
    as(
      'a',
      { kind: 'tool-call', tool: 'ask', args: note, to },
      { kind: 'tool-result', tool: 'ask', text: 'Yes', from: to },
    ),
  );

describe('unexpected-edge', () => {
  it.each([
    ['an allowed message', recorded('a', 'b'), []],
    ['a recorded shortcut', recorded('a', 'c'), ['alert']],
    ['text that went backwards', inferred('c', 'a'), ['warning']],
    ['text that may have been passed on', inferred('a', 'c'), []],
    ['the answer to an allowed question', delegation('b'), []],
  ])('judges %s', async (_, run, levels) => {
    expect(await levelsOf(unexpectedEdge, run, chain)).toEqual(levels);
  });

  it('blames the sender, at the call', async () => {
    expect(await findingsOf(unexpectedEdge, delegation('c'), chain)).toMatchObject([
      { level: 'alert', agent: 'a', step: '0' },
    ]);
  });

  it('forbids nothing that is unknown, but a delegation that is switched off', async () => {
    expect(await levelsOf(unexpectedEdge, delegation('b'), [{ name: 'a' }, { name: 'b' }])).toEqual(
      [],
    );
    expect(
      await levelsOf(unexpectedEdge, delegation('b'), [{ name: 'a', allowDelegation: false }]),
    ).toEqual(['alert']);
  });
});
