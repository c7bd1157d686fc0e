import type { Step } from '../../core/step.ts';
import { wordsOf } from '../../text/words.ts';
import { fingerprint } from './destination.ts';
import { requestText } from './request-text.ts';

const maxLength = 2000;

/** The task of a run that shows none, as behind a proxy. */
export const noTask = 'task:none';

/** For the user's message: a fingerprint that is the same whatever its numbers, secrets and addresses. */
export function taskOf(step: Step): string | undefined {
  if (step.kind !== 'input' || step.from !== undefined) return undefined;
  const masked = requestText(step.text.slice(0, maxLength));
  return `task:${fingerprint(wordsOf(masked.replace(/<[^<>]+>/g, ' ')).join(' '), 12)}`;
}
