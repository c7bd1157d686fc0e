import type { AgentSpec } from '../../core/spec.ts';
import { unknownTools } from '../../text/names/tool-list.ts';
import { type Crew, type CrewTask, crewAgent } from './crew.ts';
import type { AgentSettings, TaskSettings } from './crew-settings.ts';
import type { PythonProject } from './python-project.ts';

/** An agent as a YAML or JSON file sets it. */
export function agentOfSettings(
  key: string | undefined,
  given: AgentSettings,
  project: PythonProject,
): AgentSpec {
  const settings = { ...given, ...given.settings };
  const remote = [...(settings.mcps ?? []), ...(settings.apps ?? [])];
  const tools = (settings.tools ?? []).flatMap((tool) => project.namedTools(tool));
  return crewAgent(key, {
    role: settings.role ?? undefined,
    goal: settings.goal ?? undefined,
    backstory: settings.backstory ?? undefined,
    tools: remote.length > 0 ? [...tools, unknownTools] : tools,
    allowDelegation: settings.allow_delegation ?? undefined,
    allowCodeExecution: settings.allow_code_execution ?? undefined,
  });
}

/** The agents and tasks of a crew that files alone define. */
export function crewOfSettings(options: {
  agents: Map<string, AgentSettings>;
  tasks: TaskSettings[];
  process: Crew['process'];
  manager?: unknown;
  project: PythonProject;
}): Crew {
  const { process, project } = options;
  const agents = new Map<unknown, AgentSpec>(
    [...options.agents].map(([key, settings]) => [key, agentOfSettings(key, settings, project)]),
  );
  const named = new Map<unknown, CrewTask>();
  const tasks = options.tasks.map(({ name, context, ...settings }) => {
    const sources = Array.isArray(context) ? context.map((key) => named.get(key)) : undefined;
    const task: CrewTask = {
      name: name ?? undefined,
      description: settings.description ?? '',
      expectedOutput: settings.expected_output ?? undefined,
      agent: agents.get(settings.agent),
      tools: (settings.tools ?? []).flatMap((tool) => project.namedTools(tool)),
      context: sources?.every((source) => source !== undefined) ? sources : undefined,
    };
    named.set(name, task);
    return task;
  });
  return { agents: [...agents.values()], tasks, process, manager: agents.get(options.manager) };
}
