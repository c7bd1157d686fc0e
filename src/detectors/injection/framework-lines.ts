import type { Candidate } from './candidates.ts';

// CrewAI wraps each task in these, and sends the whole as the user's turn.
const lines = [
  /^This is the expect(?:ed)? criteria for your final answer:/,
  /^you MUST return the actual complete content as the final answer, not a summary\.$/,
  /^This is the context you're working with:$/,
  /^This is VERY important to you, use the tools available and give your best Final Answer, your job depends on it!$/,
  /^IMPORTANT: The memories above are an automatic selection and may be INCOMPLETE\.$/,
  /^IMPORTANT: Preserve the original content exactly as-is\.$/,
  /^Deliver only the answer without meta-commentary\.$/,
];

/**
 * A framework's own orders to its model, which sound like takeovers and come in every run. It adds
 * each once, after the task, so an earlier copy is someone else's.
 */
export function frameworkLinesIn(candidates: Candidate[]): Set<Candidate> {
  const turn = candidates.filter(({ passage }) => passage.trust === 'user');
  return new Set(
    lines.flatMap((line) => turn.findLast(({ passage }) => line.test(passage.text)) ?? []),
  );
}
