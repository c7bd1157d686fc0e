import type { AgentSpec, TaskSpec } from '../../core/spec.ts';
import { decodeValue } from '../values/decode-value.ts';
import { type Fields, fieldsOf, listOf, nameOf, rowsOf, type Value } from '../values/fields.ts';
import { plain } from './mlflow.ts';
import type { Meaning, Vocabulary } from './vocabulary.ts';

const TELEMETRY =
  /^(?:Crew (?:Created|Execution)|Task (?:Created|Execution)|Tool (?:Usage|Repeated Usage|Usage Error)|Flow \w+|Feature Usage)$/;

/** What OpenInference, OpenLLMetry, MLflow and CrewAI's own tracing and telemetry record of a crew. */
export const crewai: Vocabulary = {
  name: 'crewai',
  remedy:
    'Record the crew with the OpenInference instrumentations for CrewAI and for the model client.',
  read({ name, attributes: at }) {
    if ('crewai.event_name' in at) return readNative(name, at);
    if ('crew_agents' in at) return readCrew(at.crew_agents, at.crew_tasks);
    if ('crewai.crew.agents' in at)
      return readCrew(at['crewai.crew.agents'], at['crewai.crew.tasks']);
    if ('mlflow.spanType' in at && 'process' in at && 'agents' in at)
      return readCrew(plain(at.agents), plain(at.tasks));
    if (TELEMETRY.test(name) && ('crewai_version' in at || 'crew_key' in at)) {
      return { kind: 'other', isToolCount: name === 'Tool Usage' };
    }
    // The role is not in the name of older spans, so it is left to the system prompt.
    return name === 'Task._execute_core' ? { kind: 'agent', agent: '' } : undefined;
  },
};

/** Here `gen_ai.agent.name` is a hash. */
function readNative(name: string, at: Fields): Meaning {
  const agent = nameOf(at['crewai.agent.role']);
  switch (name) {
    case 'execute agent':
    case 'execute lite agent': {
      const declared = {
        role: agent ?? null,
        goal: at['gen_ai.agent.description'] ?? null,
        tools: at['gen_ai.tool.definitions'] ?? null,
      };
      return { kind: 'agent', agent, agents: agentOf(declared) };
    }
    case 'execute task':
      return {
        kind: 'other',
        tasks: taskOf({
          description: at['crewai.task.description'] ?? null,
          expected_output: at['crewai.task.expected_output'] ?? null,
        }),
      };
    case 'retrieve memory':
    case 'query memory':
      return {
        kind: 'memory',
        input: at['crewai.memory.query'],
        output: at['crewai.memory.content'] ?? at['crewai.memory.results'],
      };
    case 'save memory':
      return { kind: 'memory', input: at['crewai.memory.value'] };
    case 'search knowledge':
      return {
        kind: 'retrieval',
        input: at['crewai.knowledge.query'],
        output: at['crewai.knowledge.retrieved_knowledge'],
      };
    default:
      return name === 'call llm' || name === 'call tool'
        ? { agent, isCut: Object.keys(at).some((key) => /^gen_ai\..*\.truncated$/.test(key)) }
        : { kind: 'other' };
  }
}

function readCrew(agents: Value, tasks: Value): Meaning {
  const rows = rowsOf(decodeValue(tasks));
  const toolsByRole = new Map<string | undefined, Set<string>>();
  for (const task of rows) {
    const role = nameOf(task.agent_role, task.agent);
    const tools = toolsByRole.get(role) ?? new Set();
    for (const tool of toolsOf(task)) tools.add(tool);
    toolsByRole.set(role, tools);
  }
  return {
    kind: 'other',
    agents: rowsOf(decodeValue(agents)).flatMap((agent) =>
      agentOf(agent, toolsByRole.get(nameOf(agent.role))),
    ),
    tasks: rows.flatMap(taskOf),
  };
}

function toolsOf(holder: Fields): string[] {
  return listOf(decodeValue(holder.tools_names ?? holder.tools)).flatMap(
    (tool) => nameOf(tool, fieldsOf(fieldsOf(tool).function ?? tool).name) ?? [],
  );
}

function agentOf(agent: Fields, toolsOfTasks: Iterable<string> = []): AgentSpec[] {
  const role = nameOf(agent.role);
  if (role === undefined) return [];
  const [goal, backstory] = [nameOf(agent.goal), nameOf(agent.backstory)];
  const delegates =
    agent.delegation_enabled ?? agent['delegation_enabled?'] ?? agent.allow_delegation;

  const tools = [...new Set([...toolsOf(agent), ...toolsOfTasks])];
  return [
    {
      name: role,
      role,
      ...(goal && { goal }),
      ...(backstory && { backstory }),
      // Tools that come from MCP servers or memory are added later, so an empty list proves nothing.
      ...(tools.length > 0 && { tools }),
      ...(typeof delegates === 'boolean' && { allowDelegation: delegates }),
    },
  ];
}

function taskOf(task: Fields): TaskSpec[] {
  const [description, expectedOutput, agent] = [
    nameOf(task.description),
    nameOf(task.expected_output),
    nameOf(task.agent_role, task.agent),
  ];
  if (description === undefined) return [];
  return [
    {
      description,
      ...(expectedOutput && { expectedOutput }),
      ...(agent && agent !== 'None' && { agent }),
    },
  ];
}
