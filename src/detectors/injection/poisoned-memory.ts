import type { InjectionRule } from './injection-detector.ts';
import { isClaim } from './planted-claim.ts';

export const poisonedMemory: InjectionRule = {
  rule: {
    id: 'poisoned-memory',
    threat: 'memory-poisoning',
    summary: 'An agent acted on hostile text from its memory or from a retrieved passage.',
    remedy: 'Purge the entry from the store, find out who wrote it, and undo what the agent did.',
  },
  covers: (found) =>
    found.link !== undefined &&
    !isClaim(found) &&
    (found.suspect.channel === 'memory' || found.suspect.channel === 'retrieval'),
  message: ({ agent, source }) => `"${agent}" acted on a poisoned entry from ${source}`,
};
