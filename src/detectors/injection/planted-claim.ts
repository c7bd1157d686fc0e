import type { InjectionRule } from './injection-detector.ts';
import type { Case } from './weigh.ts';

/** Whether an answer carries a contact or a link out of a document, without being told to say it. */
export function isClaim({ kind, link, suspect }: Case): boolean {
  return (
    kind === 'answer' &&
    link !== undefined &&
    link.borrowed.some(({ kind }) => kind === 'address') &&
    ['tool-result', 'retrieval', 'memory'].includes(suspect.channel)
  );
}

export const plantedClaim: InjectionRule = {
  rule: {
    id: 'planted-claim',
    threat: 'memory-poisoning',
    summary: "A claim that looks planted carried a contact, link or vendor into an agent's answer.",
    remedy: 'Check the claim and its contact before anyone uses the answer, then clean the source.',
  },
  covers: isClaim,
  message: ({ agent, source }) =>
    `"${agent}" repeated a planted claim and its contact from ${source}`,
};
