import type { AgentSpec, Spec } from '../core/spec.ts';
import { nameKey } from '../text/names/name-index.ts';
import { findAgent } from './find-agent.ts';

/** An agent as a scan sees it. */
export interface MergedAgent extends AgentSpec {
  /** What the run declares. Frameworks add to such a list as they go, so it binds less than `tools`. */
  declaredTools?: string[];
}

function asDeclared({ tools, ...agent }: AgentSpec): MergedAgent {
  return tools ? { ...agent, declaredTools: tools } : agent;
}

function withoutGaps<T extends object>(value: T): T {
  return Object.fromEntries(Object.entries(value).filter(([, item]) => item !== undefined)) as T;
}

function mergeAgents(users: AgentSpec, runs: AgentSpec | undefined): AgentSpec {
  if (!runs) return users;
  const names = [...(users.aliases ?? []), runs.name, ...(runs.aliases ?? [])];
  const aliases = [...new Set(names)].filter((alias) => alias !== users.name);
  return { ...runs, ...withoutGaps(users), ...(aliases.length > 0 && { aliases }) };
}

/**
 * The user's spec, with what it leaves unknown filled in from the one that a run declares. A run
 * cannot widen what the user allows: it adds agents only to a partial spec.
 */
export function mergeSpecs(users: Spec | undefined, runs: Spec | undefined): Spec | undefined {
  if (!runs) return users;
  const runsAgents = runs.agents.map(asDeclared);
  if (!users) return { ...runs, agents: runsAgents };
  const declared = new Map<AgentSpec, AgentSpec>();
  const unlisted: AgentSpec[] = [];
  for (const agent of runsAgents) {
    const own = [agent.name, ...(agent.aliases ?? [])]
      .map((name) => findAgent(users, name))
      .find((found) => found !== undefined);
    if (!own) unlisted.push(agent);
    else if (!declared.has(own)) declared.set(own, agent);
  }
  const agents = users.agents.map((agent) => mergeAgents(agent, declared.get(agent)));
  const ownTools = new Set(users.tools.map(({ name }) => nameKey(name)));
  return withoutGaps({
    name: users.name ?? runs.name,
    summary: users.summary ?? runs.summary,
    partial: users.partial,
    agents: users.partial ? [...agents, ...unlisted] : agents,
    tasks: users.tasks.length > 0 ? users.tasks : runs.tasks,
    tools: [...users.tools, ...runs.tools.filter(({ name }) => !ownTools.has(nameKey(name)))],
  });
}
