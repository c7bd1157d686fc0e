import { within } from '../within.ts';
import type { Approver, Question } from './question.ts';

/** Rejects if the approver fails or takes too long. Any answer but `true` and none is a no. */
export async function askApprover(
  approve: Approver,
  question: Question,
  { timeoutSeconds, closing }: { timeoutSeconds: number; closing: AbortSignal },
): Promise<boolean | undefined> {
  if (closing.aborted) return undefined;
  const waiting = new AbortController();
  const closed = new Promise<undefined>((resolve) => {
    closing.addEventListener('abort', () => resolve(undefined), { signal: waiting.signal });
  });
  try {
    const asking = approve(question, { signal: waiting.signal, timeoutSeconds });
    const answer = await within(timeoutSeconds, Promise.race([asking, closed]));
    return answer === undefined ? undefined : answer === true;
  } finally {
    waiting.abort();
  }
}
