import { within } from '../within.ts';
import type { Approver, Question } from './question.ts';

/** Rejects if the approver fails or takes too long. Any answer but `true` and none is a no. */
export async function askApprover(
  approve: Approver,
  question: Question,
  timeoutSeconds: number,
): Promise<boolean | undefined> {
  const waiting = new AbortController();
  try {
    const asking = approve(question, { signal: waiting.signal, timeoutSeconds });
    const answer = await within(timeoutSeconds, Promise.resolve(asking));
    return answer === undefined ? undefined : answer === true;
  } finally {
    waiting.abort();
  }
}
