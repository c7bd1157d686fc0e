import type { Gap } from '../core/report.ts';
import { argumentsOf, type Step } from '../core/step.ts';
import type { Unknown } from './messages/message.ts';
import { beforeCut, isPlaceholder, isRedacted } from './values/placeholders.ts';

export const redactedGap: Gap = {
  message: 'Content was redacted in the recording.',
  remedy: 'Scan a copy with the whole text of each message.',
};

export const cutGap: Gap = {
  message: 'Content was cut at a length limit.',
  remedy: "Raise the recorder's limit on the length of a value.",
};

const UNKNOWN: Record<Unknown, string> = {
  message: 'A message of an unknown role or shape',
  part: 'A part of an unknown type in a message',
  field: 'An unknown field of a message',
};

export function unknownGap(what: Unknown): Gap {
  return {
    message: `${UNKNOWN[what]} was inspected as outside text: who wrote it, and any call in it, is not known.`,
    remedy:
      'Record messages with the roles system, user, assistant and tool, in the shape of a model provider. `stitchguard inspect --steps` shows this one as a result of "unknown".',
  };
}

/** The gap of a step that holds a recorder's placeholder where content should be. */
export function placeholderGap(step: Step): Gap | undefined {
  const texts =
    step.kind === 'tool-call' ? argumentsOf(step).map(({ value }) => value) : [step.text];
  const records = step.kind === 'tool-result' && step.store ? step.text.split('\n\n') : [];
  if (texts.some(isRedacted) || records.some(isPlaceholder)) return redactedGap;
  return [...texts, ...records].some((text) => beforeCut(text) !== undefined) ? cutGap : undefined;
}
