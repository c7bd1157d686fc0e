import type { ToolCallStep } from '../core/step.ts';
import { catalogued } from './catalogue.ts';

/** The agent that a call hands work to, going by the tools that frameworks provide for that. */
export function delegateOf({
  tool,
  args,
}: Pick<ToolCallStep, 'tool' | 'args'>): string | undefined {
  if (typeof args !== 'object' || args === null || Array.isArray(args)) return undefined;
  return catalogued(tool)
    ?.delegateIn?.map((key) => args[key])
    .flatMap((name) => (typeof name === 'string' ? name.trim() : []))
    .find(Boolean);
}

/**
 * The agent behind a name such as `transfer_to_math_agent`. It is one only if the run has that
 * agent: a bank's `transfer_to_account` is no handoff.
 */
export function handoffTargetOf(tool: string): string | undefined {
  return /^(?:transfer|handoff|delegate)(?:_back)?_to_(.+)$/i.exec(tool)?.[1];
}

/** Frameworks change the case and punctuation of an agent's name when they make a tool of it. */
export function looseName(name: string): string {
  return name.toLowerCase().replace(/[^\p{L}\p{N}]/gu, '');
}

/** Whether a delegation is a bare handoff, as `transfer_to_billing` is, and no tool of its own. */
export function isHandoff({ tool, to }: ToolCallStep): boolean {
  if (to === undefined) return false;
  const name = looseName(tool);
  return name === looseName(to) || /^(?:transfer|handoff|delegate)/.test(name);
}
