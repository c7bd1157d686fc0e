import type { Json, Step } from '../../core/step.ts';
import type { Masker } from './masker.ts';

/** `maskScalar` is called on each scalar, in order. */
function maskJson(value: Json, maskScalar: (text: string) => string, masker: Masker): Json {
  if (value === null) return value;
  if (Array.isArray(value)) return value.map((item) => maskJson(item, maskScalar, masker));
  if (typeof value !== 'object') {
    const masked = maskScalar(String(value));
    return masked === String(value) ? value : masked;
  }
  const entries = new Map<string, Json>();
  for (const [key, item] of Object.entries(value)) {
    const masked = masker.mask(key);
    // Two names may be alike once they are masked.
    const name = entries.has(masked) ? `${masked} (${entries.size + 1})` : masked;
    entries.set(name, maskJson(item, maskScalar, masker));
  }
  return Object.fromEntries(entries);
}

/** A chunk's id may be made from its agent's name. */
export function maskChunkId(id: string, agent: string, masker: Masker): string {
  const masked = masker.name(agent);
  return masked === agent ? id : id.split(agent).join(masked);
}

/** The step as it may be stored and shown. Offsets into its text stay true. */
export function maskStep(step: Step, masker: Masker): Step {
  const mask = masker.name;
  const { agent, sharedWith } = step;
  const names = {
    agent: mask(agent),
    chunk: maskChunkId(step.chunk, agent, masker),
    ...(Array.isArray(sharedWith) && { sharedWith: sharedWith.map(mask) }),
    ...('tool' in step && { tool: mask(step.tool) }),
    ...('from' in step && step.from !== undefined && { from: mask(step.from) }),
    ...('to' in step && step.to !== undefined && { to: mask(step.to) }),
  };
  if (step.kind === 'tool-call') {
    const values = masker.argumentsOf(step).reverse();
    const args = maskJson(step.args, () => values.pop()?.value ?? '', masker);
    return { ...step, ...names, args };
  }
  const schema = step.kind === 'tool-definition' && step.schema;
  return {
    ...step,
    ...names,
    text: masker.textOf(step),
    ...(schema && { schema: maskJson(schema, masker.mask, masker) }),
  };
}
