import { NameIndex, nameKey } from '../text/names/name-index.ts';

function anyOf(names: string[]): (name: string) => boolean {
  const index = new NameIndex(names.map((name) => [name, true] as const));
  return (name) => index.get(name) === true;
}

/** Tools that frameworks give agents unasked, to delegate, answer, remember or report an error. */
export const isBuiltInTool = anyOf([
  'Delegate work to coworker',
  'Ask question to coworker',
  'Add image to content',
  'Search memory',
  'Save to memory',
  'Read a deferred tool result',
  'Hit Cache',
  'transfer_to_agent',
  'exit_loop',
  'set_model_response',
  'final_answer',
  'final_result',
  'json_tool_call',
  'multi_tool_use.parallel',
  'invalid_tool',
  '_Exception',
]);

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

/** Whether a call is named as a handoff to the agent, as `transfer_to_billing` is. */
export function isHandoff(tool: string, to: string): boolean {
  const key = nameKey(tool);
  return key === nameKey(to) || /^(?:transfer|handoff|delegate)/.test(key);
}
