import { StitchguardError } from '../../core/errors.ts';
import { type Gap, gapKinds } from '../../core/report.ts';
import type { Spec } from '../../core/spec.ts';
import type { Json, Step } from '../../core/step.ts';
import { type Fields, fieldsOf, isFields, type Value } from '../values/fields.ts';

type Test = (value: Value) => boolean;
type Shape = Record<string, Test>;

const text: Test = (value) => typeof value === 'string';
const flag: Test = (value) => typeof value === 'boolean';
const optional =
  (test: Test): Test =>
  (value) =>
    value === undefined || test(value);
const listOf =
  (test: Test): Test =>
  (value) =>
    Array.isArray(value) && value.every(test);
const shaped =
  (shape: Shape): Test =>
  (value) =>
    isFields(value) && invalidKey(value, shape) === undefined;
const maybeText = optional(text);
const maybeNames = optional(listOf(text));

const base: Shape = {
  id: text,
  agent: text,
  chunk: text,
  sharedWith: (value) => value === 'all' || maybeNames(value),
  round: optional(Number.isInteger),
  time: optional(Number.isFinite),
};

const hints: Shape = {
  readOnly: optional(flag),
  destructive: optional(flag),
  openWorld: optional(flag),
};

const kinds = new Map<Json | undefined, Shape>([
  ['instructions', { text }],
  ['tool-definition', { tool: text, text, schema: () => true, hints: optional(shaped(hints)) }],
  ['input', { text, from: maybeText }],
  ['output', { text }],
  [
    'tool-call',
    {
      tool: text,
      callId: text,
      args: (value) => value !== undefined,
      to: maybeText,
      blocked: optional(flag),
    },
  ],
  [
    'tool-result',
    {
      tool: text,
      callId: maybeText,
      text,
      store: optional((value) => value === 'memory' || value === 'retrieval'),
      from: maybeText,
      failed: optional(flag),
    },
  ],
]);

const agent: Shape = {
  name: text,
  aliases: maybeNames,
  role: maybeText,
  goal: maybeText,
  backstory: maybeText,
  tools: maybeNames,
  talksTo: maybeNames,
  allowDelegation: optional(flag),
  allowCodeExecution: optional(flag),
};

const spec: Shape = {
  name: maybeText,
  summary: maybeText,
  partial: optional(flag),
  agents: listOf(shaped(agent)),
  tasks: listOf(
    shaped({ name: maybeText, description: text, expectedOutput: maybeText, agent: maybeText }),
  ),
  tools: listOf(shaped({ name: text, description: maybeText })),
};

const gap: Shape = {
  message: text,
  remedy: text,
  agent: maybeText,
  step: maybeText,
  kind: optional((value) => gapKinds.some((kind) => kind === value)),
  minor: optional(flag),
};

function invalidKey(fields: Fields, shape: Shape): string | undefined {
  return Object.entries(shape).find(([key, fits]) => !fits(fields[key]))?.[0];
}

/** The fields that the shape names. A schema library would do, but a scan must start quickly. */
function read<T>(what: string, value: Value, shape: Shape): T {
  const fields = fieldsOf(value);
  const key = invalidKey(fields, shape);
  if (key !== undefined)
    throw new StitchguardError(`${what}.${key} is missing or of the wrong type`);
  return Object.fromEntries(
    Object.entries(fields).filter(([name]) => Object.hasOwn(shape, name)),
  ) as T;
}

export function readStep(value: Value): Step {
  const shape = kinds.get(fieldsOf(value).kind);
  if (!shape)
    throw new StitchguardError(`step.kind must be one of ${[...kinds.keys()].join(', ')}`);
  return read('step', value, { kind: text, ...base, ...shape });
}

export function readSpec(value: Value): Spec {
  return read('spec', value, spec);
}

export function readGap(value: Value): Gap {
  return read('gap', value, gap);
}
