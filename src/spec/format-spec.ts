import type { AgentSpec, Spec } from '../core/spec.ts';
import { commentedYaml } from './commented-yaml.ts';

const header = ` What this system is meant to do. Edit it, then: stitchguard scan RUNS --spec THIS_FILE
 Names ignore case, spacing and punctuation, and a {placeholder} matches any text.`;

const comments = new Map([
  [
    'agents',
    ` An agent that is not listed is a violation, unless you add "partial: true" above.
   tools:    what it may call. "{unknown}" stands for tools whose names could not be
             told, and allows any: replace it with the names that your traces show.
   talksTo:  who may receive its words.
 An empty list, [], allows none. Leave a key out to allow any.`,
  ],
  ['tasks', ' What each agent is asked to do, and to produce.'],
  ['tools', ' What each tool is for. Listing one here allows it to nobody.'],
]);

function inOrder(agent: AgentSpec): AgentSpec {
  const { name, aliases, role, goal, backstory, tools, talksTo } = agent;
  const { allowDelegation, allowCodeExecution } = agent;
  return {
    name,
    aliases,
    role,
    goal,
    backstory,
    tools,
    talksTo,
    allowDelegation,
    allowCodeExecution,
  };
}

/** A spec as commented YAML, which loads back as the same spec. */
export function formatSpec(spec: Spec): string {
  const { name, summary, partial, agents, tasks, tools } = spec;
  return commentedYaml(
    {
      version: 1,
      name,
      summary,
      partial,
      agents: agents.map(inOrder),
      tasks: tasks.length > 0 ? tasks.map((task) => ({ name: task.name, ...task })) : undefined,
      tools: tools.length > 0 ? tools : undefined,
    },
    { header, comments },
  );
}
