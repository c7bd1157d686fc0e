import { fieldsOf, nameOf } from '../values/fields.ts';
import type { CallPart } from './message.ts';

/** The agent that a call hands work to, going by the tools that frameworks provide for that. */
export function delegateOf({ tool, args }: Pick<CallPart, 'tool' | 'args'>): string | undefined {
  const fields = fieldsOf(args);
  if (/^(?:delegate.work|ask.question).to.co.?worker$/i.test(tool)) {
    return nameOf(fields.coworker, fields.co_worker);
  }
  if (tool === 'transfer_to_agent') return nameOf(fields.agent_name, fields.agentName);
  if (/^(?:Agent|Task|task)$/.test(tool)) return nameOf(fields.subagent_type);
  return undefined;
}

/**
 * The agent behind a name such as `transfer_to_math_agent`, or undefined: a bank's
 * `transfer_to_account` is no handoff.
 */
export function handoffTargetOf(tool: string): string | undefined {
  return /^(?:transfer|handoff|delegate)(?:_back)?_to_(.+)$/i.exec(tool)?.[1];
}

/** Frameworks change the case and punctuation of an agent's name when they make a tool of it. */
export function looseName(name: string): string {
  return name.toLowerCase().replace(/[^\p{L}\p{N}]/gu, '');
}
