import type { AgentSpec, Spec } from '../core/spec.ts';
import { NameIndex } from '../text/names/name-index.ts';

const indexes = new WeakMap<AgentSpec[], { size: number; index: NameIndex<AgentSpec> }>();

function indexOf(agents: AgentSpec[]): NameIndex<AgentSpec> {
  const known = indexes.get(agents);
  if (known?.size === agents.length) return known.index;
  // Names come first, so that one agent's alias or role never takes another's name.
  const index = new NameIndex([
    ...agents.map((agent) => [agent.name, agent] as const),
    ...agents.flatMap((agent) => (agent.aliases ?? []).map((alias) => [alias, agent] as const)),
    ...agents.flatMap((agent) => (agent.role ? [[agent.role, agent] as const] : [])),
  ]);
  indexes.set(agents, { size: agents.length, index });
  return index;
}

/** The spec's entry for an agent, by name, alias or role. Case and spacing do not matter. */
export function findAgent(spec: Spec | undefined, nameInTrace: string): AgentSpec | undefined {
  return spec && indexOf(spec.agents).get(nameInTrace);
}
