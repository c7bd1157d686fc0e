import { describe, expect, it } from 'vitest';
import type { AgentSpec, Spec } from '../core/spec.ts';
import { findAgent } from './find-agent.ts';
import { mergeSpecs } from './merge-specs.ts';

const specOf = (...agents: AgentSpec[]): Spec => ({ agents, tasks: [], tools: [] });

describe('findAgent', () => {
  const spec = specOf(
    { name: '{topic} Analyst' },
    { name: 'Senior {topic} Analyst' },
    { name: 'Data Analyst', aliases: ['numbers'] },
  );

  it.each([
    ['data_analyst\n', 'Data Analyst'],
    ['Numbers', 'Data Analyst'],
    ['Senior Café Analyst', 'Senior {topic} Analyst'],
    ['AI LLMs Analyst', '{topic} Analyst'],
    ['Analyst of Bonds', undefined],
    ['constructor', undefined],
  ])('takes %j for %s', (name, expected) => {
    expect(findAgent(spec, name)?.name).toBe(expected);
  });
});

describe('mergeSpecs', () => {
  const users = specOf({ name: 'a', tools: [] });
  const runs = specOf({ name: 'a', goal: 'Help', tools: ['shell'] }, { name: 'b' });

  it('fills gaps, but lets no run widen what the user allows', () => {
    expect(mergeSpecs(users, runs)?.agents).toMatchObject([{ name: 'a', goal: 'Help', tools: [] }]);
  });

  it('adds agents to a partial spec', () => {
    expect(mergeSpecs({ ...users, partial: true }, runs)?.agents).toHaveLength(2);
  });
});
