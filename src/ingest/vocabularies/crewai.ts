import type { AgentSpec, TaskSpec } from '../../run/spec.ts';
import { decodeValue } from '../values/decode-value.ts';
import { type Fields, listOf, nameOf, rowsOf, type Value } from '../values/fields.ts';
import type { Vocabulary } from './vocabulary.ts';

const TELEMETRY =
  /^(?:Crew (?:Created|Execution)|Task (?:Created|Execution)|Tool (?:Usage|Repeated Usage|Usage Error)|Flow \w+|Feature Usage)$/;

export const crewai: Vocabulary = {
  name: 'crewai',
  remedy:
    'Record the crew with the OpenInference instrumentations for CrewAI and for the model client.',
  read({ name, attributes: at }) {
    if (at.crew_agents !== undefined) {
      const tasks = rowsOf(decodeValue(at.crew_tasks));
      return {
        kind: 'other',
        agents: rowsOf(decodeValue(at.crew_agents)).flatMap((agent) => agentOf(agent, tasks)),
        tasks: tasks.flatMap(taskOf),
      };
    }
    if (TELEMETRY.test(name) && ('crewai_version' in at || 'crew_key' in at)) {
      return { kind: 'other', isToolTally: name === 'Tool Usage' };
    }
    // The role is not in the name of older spans, so it is left to the system prompt.
    if (name === 'Task._execute_core') return { kind: 'agent', agent: '' };
    return undefined;
  },
};

const namesOf = (tools: Value): string[] =>
  listOf(decodeValue(tools)).flatMap((tool) => nameOf(tool) ?? []);

function agentOf(agent: Fields, tasks: Fields[]): AgentSpec[] {
  const role = nameOf(agent.role);
  if (role === undefined) return [];
  const [goal, backstory] = [nameOf(agent.goal), nameOf(agent.backstory)];
  const delegates = agent.delegation_enabled ?? agent['delegation_enabled?'];
  const ofTasks = tasks
    .filter((task) => nameOf(task.agent_role) === role)
    .flatMap((task) => namesOf(task.tools_names));
  const tools = [...new Set([...namesOf(agent.tools_names), ...ofTasks])];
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
    nameOf(task.agent_role),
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
