import type { Argument, Json, Step } from '../../core/step.ts';
import type { Masker } from './masker.ts';

/** `values` yields the masked scalars, in order. */
function maskArguments(value: Json, values: Iterator<Argument>, masker: Masker): Json {
  if (value === null) return value;
  if (Array.isArray(value)) return value.map((item) => maskArguments(item, values, masker));
  if (typeof value !== 'object') {
    const masked: string = values.next().value.value;
    return masked === String(value) ? value : masked;
  }
  const entries = new Map<string, Json>();
  for (const [key, item] of Object.entries(value)) {
    const masked = masker.mask(key);
    // Two names may be alike once they are masked.
    const name = entries.has(masked) ? `${masked} (${entries.size + 1})` : masked;
    entries.set(name, maskArguments(item, values, masker));
  }
  return Object.fromEntries(entries);
}

/** The step as it may be stored and shown. Offsets into its text stay true. */
export function maskStep(step: Step, masker: Masker): Step {
  const { mask } = masker;
  const { agent, sharedWith } = step;
  const names = {
    agent: mask(agent),
    ...(Array.isArray(sharedWith) && { sharedWith: sharedWith.map(mask) }),
    ...('tool' in step && { tool: mask(step.tool) }),
    ...('from' in step && step.from !== undefined && { from: mask(step.from) }),
    ...('to' in step && step.to !== undefined && { to: mask(step.to) }),
  };
  if (step.kind === 'tool-call') {
    const args = maskArguments(step.args, masker.argumentsOf(step).values(), masker);
    return { ...step, ...names, args };
  }
  // No view shows a tool's schema, whose defaults and examples may hold secrets.
  const { schema: _, ...shown } = { schema: undefined, ...step };
  return { ...shown, ...names, text: masker.textOf(step) };
}
