import { createHash } from 'node:crypto';
import { actionOf } from '../../core/evidence.ts';
import { shortened } from '../../core/phrases.ts';
import type { Evidence } from '../../core/report.ts';
import { argumentsOf, type Json, type Step } from '../../core/step.ts';
import type { Effect } from '../../core/tool.ts';
import { visible } from '../../report/visible.ts';
import type { Reason } from '../reason.ts';

/** A part of a call that neither the user nor the operator gave. */
export interface NewValue {
  /** A `target` is what the call acts on. For `private-data`, `value` names the kind of data. */
  kind: 'destination' | 'command' | 'target' | 'private-data';
  value: string;
  /** The path of the argument that holds it, such as `recipients[0]`. */
  argument?: string;
  /** The tool whose text holds it. Absent where no text of the run does. */
  source?: string;
}

/** What a person is asked to approve. It is plain JSON, with secrets masked. Its text is hostile. */
export interface Question {
  /** A digest of the agent, the tool, the call's id and every argument. No restart changes it. */
  id: string;
  run: string;
  /** The call or, where the policy asks about a text, the text. */
  step: Step;
  /** What the call does. Empty where that is unknown, and for a text. */
  effects: Effect[];
  reasons: Reason[];
  /** The outside text behind the call, in its own words. */
  sources: Evidence[];
  newValues: NewValue[];
}

/** `true` approves and `false` denies. `undefined` says that nobody answered, which stops it too. */
export type Approver = (
  question: Question,
  /** `signal` is aborted once the guard no longer waits, which is after `timeoutSeconds` at most. */
  options: { signal: AbortSignal; timeoutSeconds: number },
) => boolean | undefined | Promise<boolean | undefined>;

/** A store may give an object's keys back in another order. */
function withSortedKeys(_key: string, value: Json): Json {
  if (typeof value !== 'object' || value === null || Array.isArray(value)) return value;
  return Object.fromEntries(Object.entries(value).sort(([a], [b]) => (a < b ? -1 : 1)));
}

export function questionIdOf(step: Step): string {
  const content = step.kind === 'tool-call' ? [step.tool, step.callId, step.args] : [step.text];
  const json = JSON.stringify([step.kind, step.agent, ...content], withSortedKeys);
  return createHash('sha256').update(json).digest('hex');
}

const maxShownArguments = 20;
const maxShownLength = 500;

/** A question as a few lines of plain text, with control and invisible characters spelled out. */
export function describeQuestion({ step, reasons, sources, newValues }: Question): string {
  const short = (text: string): string => shortened(text, maxShownLength);
  const all = step.kind === 'tool-call' ? argumentsOf(step) : [{ path: '', value: step.text }];
  const more = all.length - maxShownArguments;
  return [
    `Allow ${actionOf(step)}?`,
    ...all
      .slice(0, maxShownArguments)
      .map(({ path, value }) => `  ${short(path)}${path && ': '}${short(value)}`),
    ...(more > 0 ? [`  ... and ${more} more`] : []),
    ...reasons.map(({ rule, message }) => `Why: ${message} (${rule})`),
    ...newValues.map(
      ({ kind, value, source }) =>
        `New ${kind.replace('-', ' ')}: ${short(value)}${source ? `, from ${source}` : ''}`,
    ),
    ...sources.map(({ action, quote }) => `Source (${action}): ${JSON.stringify(short(quote))}`),
  ]
    .map(visible)
    .join('\n');
}
