import type { AgentSpec, Spec, ToolSpec } from '../../core/spec.ts';
import { type Crew, type CrewTask, crewAgent, specOfCrews } from '../../spec/crewai/crew.ts';

/** A running crew. Agents and tasks refer to each other by their places in the lists. */
export interface LiveCrew {
  agents: Omit<AgentSpec, 'name'>[];
  tasks: (Omit<CrewTask, 'agent' | 'context'> & { agent?: number; context?: number[] })[];
  tools: ToolSpec[];
  process: Crew['process'];
  manager?: number;
}

function linked(crew: LiveCrew): Crew {
  const agents = crew.agents.map((agent) => crewAgent(undefined, agent));
  const tasks = crew.tasks.map(
    (task): CrewTask => ({ ...task, agent: agents[task.agent ?? -1], context: undefined }),
  );
  for (const [index, task] of tasks.entries()) {
    task.context = crew.tasks[index]?.context?.flatMap((source) => tasks[source] ?? []);
  }
  return { agents, tasks, process: crew.process, manager: agents[crew.manager ?? -1] };
}

/** The spec that a project's files would give. It is partial, since a tool may start other agents. */
export function liveSpec(crews: LiveCrew[]): Spec {
  const tools = crews.flatMap((crew) => crew.tools);
  return { ...specOfCrews({ crews: crews.map(linked), tools }), partial: true };
}
