import type { AgentSpec, Spec, TaskSpec, ToolSpec } from '../../core/spec.ts';
import { nameKey } from '../../text/names/name-index.ts';

export interface CrewTask extends Omit<TaskSpec, 'agent'> {
  agent: AgentSpec | undefined;
  tools: string[];
  /** The tasks whose output it reads. Absent means all earlier ones. */
  context: CrewTask[] | undefined;
}

/** A crew, whichever files it was written in. Its agents have no `talksTo` yet. */
export interface Crew {
  agents: AgentSpec[];
  tasks: CrewTask[];
  /** `unknown` also where the order of tasks is, or where a shared memory carries words around it. */
  process: 'sequential' | 'hierarchical' | 'unknown';
  manager?: AgentSpec | undefined;
}

/** An agent under its role, which is its name in traces. */
export function crewAgent(key: string | undefined, fields: Omit<AgentSpec, 'name'>): AgentSpec {
  const { role, goal, backstory, ...rest } = fields;
  const name = role?.trim() || key || '{role}';
  const aliases = key && nameKey(key) !== nameKey(name) ? [key] : undefined;
  return { name, aliases, goal: goal?.trim(), backstory: backstory?.trim(), ...rest };
}

/** Pairs of speaker and listener. Undefined where they cannot be told. */
function edgesOf(crew: Crew): [AgentSpec, AgentSpec][] | undefined {
  const { agents, tasks, process, manager } = crew;
  if (process === 'unknown') return undefined;
  const edges: [AgentSpec, AgentSpec][] = [];
  const earlier = new Set<AgentSpec>();
  for (const task of tasks) {
    const agent = task.agent ?? manager;
    if (!agent) return undefined;
    const speakers = task.context?.flatMap((source) => source.agent ?? manager ?? []) ?? earlier;
    for (const speaker of speakers) edges.push([speaker, agent]);
    earlier.add(agent);
  }
  for (const hub of agents.filter((agent) => agent.allowDelegation || agent === manager)) {
    for (const coworker of agents) edges.push([hub, coworker], [coworker, hub]);
  }
  return edges;
}

function withManager(crew: Crew): Crew {
  if (crew.process !== 'hierarchical' && !crew.manager) return crew;
  const manager = crew.manager ?? { name: 'Crew Manager' };
  // CrewAI lets a manager delegate, and use the tools of whichever task it is on.
  Object.assign(manager, { allowDelegation: true, tools: undefined });
  return { ...crew, manager, agents: [...new Set([...crew.agents, manager])] };
}

function union(first: string[] | undefined, second: string[] | undefined): string[] | undefined {
  return first && second && [...new Set([...first, ...second])];
}

/** The spec of a project's crews. A flow may hand one crew's results to any other. */
export function specOfCrews(options: {
  name?: string | undefined;
  crews: Crew[];
  tools?: ToolSpec[];
}): Spec {
  const crews = options.crews.map(withManager);
  const everyone = [...new Set(crews.flatMap(({ agents }) => agents))];
  const byName = new Map<string, AgentSpec>();
  for (const crew of crews) {
    const edges = edgesOf(crew);
    const outsiders = everyone.filter((agent) => !crew.agents.includes(agent));
    for (const agent of crew.agents) {
      const listeners = edges?.flatMap(([from, to]) => (from === agent ? to : []));
      const names = listeners && [...listeners, ...outsiders].map(({ name }) => name);
      const own = crew.tasks.filter((task) => task.agent === agent || !task.agent);
      const tools = union(
        agent.tools,
        own.flatMap((task) => task.tools),
      );
      const talksTo = union(
        names?.filter((name) => name !== agent.name),
        [],
      );
      const twin = byName.get(nameKey(agent.name));
      byName.set(
        nameKey(agent.name),
        twin
          ? { ...twin, tools: union(twin.tools, tools), talksTo: union(twin.talksTo, talksTo) }
          : { ...agent, tools, talksTo },
      );
    }
  }
  const tasks = [...new Set(crews.flatMap((crew) => crew.tasks))].map((task) => ({
    name: task.name,
    description: task.description.trim(),
    expectedOutput: task.expectedOutput?.trim(),
    agent: task.agent?.name,
  }));
  return { name: options.name, agents: [...byName.values()], tasks, tools: options.tools ?? [] };
}
