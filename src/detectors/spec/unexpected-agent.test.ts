import { describe, expect, it } from 'vitest';
import { levelsOf } from '../../../test/support/findings.ts';
import { as, runOf, says, uses } from '../../../test/support/steps.ts';
import { createEngine } from '../../engine/create-engine.ts';
import { unexpectedAgent } from './unexpected-agent.ts';

const team = [{ name: '{topic} Scout' }];
const talk = (...names: string[]) => runOf(...names.map((name) => as(name, says('Hello'))));

describe('unexpected-agent', () => {
  it.each([
    [['news scout', 'stranger'], ['alert']],
    [['stranger', 'news scout'], ['alert']],
    [['stranger'], ['warning']],
    [['News_Scout', 'Crew Manager', 'assistant'], []],
  ])('judges %j', async (names, levels) => {
    expect(await levelsOf(unexpectedAgent, talk(...names), team)).toEqual(levels);
  });

  it('warns of work handed to a stranger who never shows', async () => {
    const run = runOf(as('News Scout', uses('ask', 'Help', 'No such agent', { to: 'stranger' })));
    expect(await levelsOf(unexpectedAgent, run, team)).toEqual(['warning']);
  });

  it('says nothing under a partial spec', async () => {
    const spec = { agents: team, tasks: [], tools: [], partial: true };
    const engine = createEngine({ detectors: [unexpectedAgent], spec });
    expect((await engine.replay(talk('news scout', 'stranger'))).report().findings).toEqual([]);
  });
});
