import { Document, isScalar, Scalar, visit } from 'yaml';
import type { AgentSpec, Spec } from '../run/spec.ts';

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

// Text from a trace must not reach a terminal raw, nor hide anything in an editor.
const unseen = /(?!\n)[\p{Cc}\p{Cf}\p{Cs}\p{Zl}\p{Zp}\p{Default_Ignorable_Code_Point}]/gu;

function escaped(character: string): string {
  const code = (character.codePointAt(0) ?? 0).toString(16);
  return code.length > 4 ? `\\U${code.padStart(8, '0')}` : `\\u${code.padStart(4, '0')}`;
}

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
  const document = new Document(
    {
      version: 1,
      name,
      summary,
      partial,
      agents: agents.map(inOrder),
      tasks: tasks.length > 0 ? tasks.map((task) => ({ name: task.name, ...task })) : undefined,
      tools: tools.length > 0 ? tools : undefined,
    },
    { aliasDuplicateObjects: false },
  );
  document.commentBefore = header;
  visit(document, {
    Pair(_, { key }, parents) {
      if (parents.length > 2 || !isScalar(key)) return;
      key.commentBefore = comments.get(String(key.value));
      key.spaceBefore = key.commentBefore !== undefined;
    },
    Scalar(_, scalar) {
      if (typeof scalar.value !== 'string') return;
      const { value } = scalar;
      if (value.search(unseen) >= 0 || /^\s|\s$/.test(value)) scalar.type = Scalar.QUOTE_DOUBLE;
      else if (value.includes('\n')) scalar.type = Scalar.BLOCK_LITERAL;
    },
  });
  return document.toString({ lineWidth: 100, doubleQuotedAsJSON: true }).replace(unseen, escaped);
}
