import { z } from 'zod';
import { messageOf, UsageError } from '../core/errors.ts';
import type { Json, Step } from '../core/step.ts';
import { limits } from '../ingest/limits.ts';
import type { GuardStep } from './decision.ts';
import { parseOptions } from './parse-options.ts';
import { toJson } from './to-json.ts';

const maxStepLength = 4 * 1024 * 1024;
const maxOpenCalls = 256;
// The log nests the arguments a few levels down, and must stay readable.
const maxDepth = limits.depth / 2;

const name = z.string();
const base = {
  id: name.optional(),
  agent: name,
  chunk: name.optional(),
  sharedWith: z.union([z.literal('all'), z.array(name)]).optional(),
  round: z.int().min(0).optional(),
  time: z.number().optional(),
};
const text = z.string();
const hint = z.boolean().optional();
export const stepSchema = z.discriminatedUnion('kind', [
  z.strictObject({ kind: z.literal('instructions'), ...base, text }),
  z.strictObject({
    kind: z.literal('tool-definition'),
    ...base,
    tool: name,
    text,
    schema: z.unknown().optional(),
    hints: z.strictObject({ readOnly: hint, destructive: hint, openWorld: hint }).optional(),
  }),
  z.strictObject({ kind: z.literal('input'), ...base, text, from: name.optional() }),
  z.strictObject({ kind: z.literal('output'), ...base, text }),
  z.strictObject({
    kind: z.literal('tool-call'),
    ...base,
    tool: name,
    callId: name.optional(),
    args: z.unknown(),
    to: name.optional(),
    store: z.literal('memory').optional(),
  }),
  z.strictObject({
    kind: z.literal('tool-result'),
    ...base,
    tool: name,
    callId: name.optional(),
    text,
    store: z.enum(['memory', 'retrieval']).optional(),
    from: name.optional(),
    failed: z.boolean().optional(),
  }),
]);

function isDeeper(value: Json, levels: number): boolean {
  if (typeof value !== 'object' || value === null) return false;
  return levels === 0 || Object.values(value).some((item) => isDeeper(item, levels - 1));
}

/** A copy, since the caller may change its own after the check. */
function copy(given: unknown, what: string): { value: Json; problem?: string } {
  try {
    const { json, unread } = toJson(given);
    if (json.length > maxStepLength) return { value: null, problem: tooLong };
    const value: Json = JSON.parse(json);
    if (isDeeper(value, maxDepth)) {
      return { value: null, problem: `its ${what} are nested deeper than ${maxDepth} levels` };
    }
    if (unread.length === 0) return { value };
    return { value, problem: `its ${what} hold what cannot be read (${unread.join(', ')})` };
  } catch (error) {
    const cause = messageOf(error).split('\n')[0];
    return { value: null, problem: `its ${what} are not JSON (${cause})` };
  }
}

const tooLong = `it is longer than the limit of ${maxStepLength} characters`;

export interface ReadStep {
  step: Step;
  /** Why content was left out of `step`, and so will not be inspected. */
  problem?: string;
}

/** Checks the steps of one run, and fills in the ids that the caller left out. */
export class StepReader {
  readonly #ids = new Set<string>();
  readonly #chunks = new Map<string, { id: string; answered: boolean }>();
  /** By agent and tool, oldest first. */
  readonly #openCalls = new Map<string, string[]>();

  read(given: GuardStep): ReadStep {
    const parsed = parseOptions({ name: 'step', schema: stepSchema, value: given });
    const id = this.#idOf(parsed.id);
    const place = { id, chunk: parsed.chunk ?? this.#chunkOf(parsed, id) };
    if (parsed.kind === 'tool-call') {
      const { store, ...call } = parsed;
      const { value: args, problem } = copy(call.args, 'arguments');
      const callId = call.callId ?? `call-${id}`;
      const open = this.#openCallsOf(call);
      if (open.push(callId) > maxOpenCalls) open.shift();
      return { step: { ...call, ...place, callId, args, ...(store && { store }) }, problem };
    }
    const step = { ...parsed, ...place } as Exclude<Step, { kind: 'tool-call' }>;
    let problem: string | undefined;
    if (step.kind === 'tool-definition' && step.schema !== undefined) {
      ({ value: step.schema, problem } = copy(step.schema, 'parameters'));
    }
    if (step.kind === 'tool-result') {
      const callId = this.close(step);
      if (callId !== undefined) step.callId = callId;
    }
    if (step.text.length <= maxStepLength) return { step, problem };
    return { step: { ...step, text: '' }, problem: tooLong };
  }

  /** Takes a call off the open ones: that with this id, else the oldest. */
  close(call: { agent: string; tool: string; callId?: string }): string | undefined {
    const open = this.#openCallsOf(call);
    const at = call.callId === undefined ? 0 : open.indexOf(call.callId);
    return at < 0 ? call.callId : open.splice(at, 1)[0];
  }

  #openCallsOf({ agent, tool }: { agent: string; tool: string }): string[] {
    const key = JSON.stringify([agent, tool]);
    const open = this.#openCalls.get(key) ?? [];
    this.#openCalls.set(key, open);
    return open;
  }

  #idOf(given: string | undefined): string {
    if (given !== undefined && this.#ids.has(given)) {
      throw new UsageError(`step.id: the run already has a step ${given}`);
    }
    let id = given ?? String(this.#ids.size + 1);
    while (this.#ids.has(id)) id += '+';
    this.#ids.add(id);
    return id;
  }

  /** An execution lasts until the agent has answered and is given something new. */
  #chunkOf({ agent, kind }: Pick<Step, 'agent' | 'kind'>, id: string): string {
    let chunk = this.#chunks.get(agent);
    if (!chunk || (chunk.answered && (kind === 'input' || kind === 'instructions'))) {
      chunk = { id: `${agent}@${id}`, answered: false };
      this.#chunks.set(agent, chunk);
    }
    chunk.answered = kind === 'output';
    return chunk.id;
  }
}
