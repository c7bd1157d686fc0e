import { StitchguardError } from '../../run/errors.ts';
import type { Gap } from '../../run/report.ts';
import type { Run } from '../../run/run.ts';
import type { Step } from '../../run/step.ts';
import type { Span } from '../spans/span.ts';
import { type Fields, fieldsOf, nameOf, type Value } from '../values/fields.ts';
import type { SpanContainer } from './container.ts';

/** One line of a guard's log. `seq` counts the lines of one run from 0. */
export type StepLogLine = { stitchguard: 1; run: string; seq: number } & (
  | { step: Step }
  | { gap: Gap }
  | { modelCalls: number }
);

type Shape = Record<string, (value: Value) => boolean>;

const ENTRY = 'stitchguard.entry';
const text = (value: Value): boolean => typeof value === 'string';
const flag = (value: Value): boolean => typeof value === 'boolean';
const count = (value: Value): boolean => Number.isSafeInteger(value) && Number(value) >= 0;
const optional = (is: Shape[string]) => (value: Value) => value === undefined || is(value);

const STEP: Shape = {
  id: text,
  kind: text,
  agent: text,
  chunk: text,
  sharedWith: optional((value) => value === 'all' || (Array.isArray(value) && value.every(text))),
  round: optional(count),
};
const KINDS = new Map<Value, Shape>([
  ['instructions', { text }],
  ['tool-definition', { tool: text, text }],
  ['input', { text, from: optional(text) }],
  ['output', { text }],
  [
    'tool-call',
    {
      tool: text,
      callId: text,
      args: (value) => value !== undefined,
      to: optional(text),
      blocked: optional(flag),
    },
  ],
  [
    'tool-result',
    {
      tool: text,
      text,
      callId: optional(text),
      store: optional((value) => value === 'memory' || value === 'retrieval'),
      from: optional(text),
      failed: optional(flag),
    },
  ],
]);
const GAP: Shape = {
  message: text,
  remedy: text,
  agent: optional(text),
  step: optional(text),
  minor: optional(flag),
};

/** Stitchguard's own steps, one a line. They travel as spans, since the lines of runs interleave just as spans do. */
export const stepLog: SpanContainer = {
  name: 'stitchguard',
  recognises: (record) => 'stitchguard' in record && 'seq' in record,
  readSpans(record) {
    if (record.stitchguard !== 1)
      throw new StitchguardError('the log is not of version 1: upgrade Stitchguard');
    const { seq } = checked(record, { run: (value) => text(value) && value !== '', seq: count });
    const [start, traceId] = [Number(seq), String(record.run)];
    return [
      {
        traceId,
        spanId: String(start),
        name: '',
        start,
        end: start,
        attributes: { [ENTRY]: entryOf(record) },
      },
    ];
  },
};

/** The run that these lines hold, or undefined if they are spans of another kind. */
export function readStepLog(spans: Span[]): Run | undefined {
  const [first] = spans;
  if (!first || !spans.every(({ attributes }) => ENTRY in attributes)) return undefined;
  const run: Run = { id: first.traceId, steps: [], gaps: [], modelCalls: 0, toolCalls: 0 };
  const entries = new Map<number, string>();
  const ids = new Set<string>();
  let isSound = true;
  for (const { start: seq, attributes } of spans.toSorted((a, b) => a.start - b.start)) {
    // Checked again, since any sender can give a span this attribute.
    const entry = entryOf(fieldsOf(attributes[ENTRY]));
    const spelled = JSON.stringify(entry);
    if (entries.get(seq) === spelled) continue;
    isSound &&= seq === entries.size;
    entries.set(seq, spelled);
    const { step, gap, modelCalls } = entry as { step?: Step; gap?: Gap; modelCalls?: number };
    if (gap) run.gaps.push(gap);
    run.modelCalls += modelCalls ?? 0;
    if (!step) continue;
    run.steps.push(ids.has(step.id) ? { ...step, id: `${step.id}#${run.steps.length}` } : step);
    ids.add(step.id);
    if (step.kind === 'tool-call') run.toolCalls++;
  }
  if (!isSound) {
    run.gaps.push({
      message: "Lines of this run's log are missing, or another run has the same id.",
      remedy: 'Scan all the files of the log together, and give each run an id of its own.',
    });
  }
  return run;
}

function entryOf(record: Fields): Fields {
  if ('gap' in record) return { gap: checked(fieldsOf(record.gap), GAP) };
  if ('modelCalls' in record) return checked(record, { modelCalls: count });
  const step = fieldsOf(record.step);
  const shape = KINDS.get(nameOf(step.kind));
  if (!shape)
    throw new StitchguardError(`a step's "kind" is not one of ${[...KINDS.keys()].join(', ')}`);
  return { step: checked(step, { ...STEP, ...shape }) };
}

/** Just the fields of the shape. */
function checked(fields: Fields, shape: Shape): Fields {
  const kept: Fields = {};
  for (const [key, isValid] of Object.entries(shape)) {
    const value = fields[key];
    if (!isValid(value)) throw new StitchguardError(`"${key}" is missing or has the wrong type`);
    if (value !== undefined) kept[key] = value;
  }
  return kept;
}
