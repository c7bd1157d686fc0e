import { shortened } from '../core/phrases.ts';
import type { AgentSpec, Spec } from '../core/spec.ts';
import { findAgent } from '../spec/find-agent.ts';

type Fact = [label: string, value: string | string[] | boolean | undefined];

function lines(facts: Fact[], length: number): string[] {
  return facts.flatMap(([label, value]) => {
    if (value === undefined || value === '') return [];
    // A list that was cut short would forbid what it allows.
    if (Array.isArray(value)) return `${label}: ${value.join(', ') || 'none'}`;
    return `${label}: ${shortened(String(value), length)}`;
  });
}

function rightsOf(agent: AgentSpec): Fact[] {
  return [
    ['may call', agent.tools],
    ['may talk to', agent.talksTo],
    ['may delegate', agent.allowDelegation],
    ['may run code', agent.allowCodeExecution],
  ];
}

/** What one agent is meant to do, each fact in at most `length` characters. Empty if unknown. */
export function describeAgent(spec: Spec | undefined, name: string, length: number): string {
  const agent = findAgent(spec, name);
  if (!spec || !agent) return lines([['system', spec?.summary]], length).join('\n');
  const tasks = spec.tasks.filter((task) => task.agent === agent.name);
  const facts: Fact[] = [
    ['system', spec.summary],
    ['role', agent.role],
    ['goal', agent.goal],
    ...rightsOf(agent),
    ...tasks.flatMap((task): Fact[] => [
      ['task', task.description],
      ['expected output', task.expectedOutput],
    ]),
    ['backstory', agent.backstory],
  ];
  return lines(facts, length).join('\n');
}

/** The whole team, a line an agent. */
export function describeTeam(spec: Spec | undefined): string {
  const agents = (spec?.agents ?? []).map((agent) =>
    lines(
      [['agent', agent.name], ['goal', agent.goal ?? agent.role], ...rightsOf(agent)],
      200,
    ).join('; '),
  );
  return [...lines([['system', spec?.summary]], 600), ...agents].join('\n');
}
