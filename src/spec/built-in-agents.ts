import { NameIndex } from '../text/names/name-index.ts';

function anyOf(names: string[]): (name: string) => boolean {
  const index = new NameIndex(names.map((name) => [name, true] as const));
  return (name) => index.get(name) === true;
}

/** Agents that frameworks add, and the names that stand in where a trace gives none. */
export const isBuiltInAgent = anyOf([
  'assistant',
  'user',
  'user_proxy',
  'Crew Manager',
  'Task Execution Planner',
  'Task Execution Evaluator',
  'Guardrail Agent',
  'chat_manager',
  'speaker_selection_agent',
  'checking_agent',
  '{kind}GroupChatManager',
]);
