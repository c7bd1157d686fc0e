import type { InjectionRule } from './injection-detector.ts';
import { isClaim } from './planted-claim.ts';

export const followedInjection: InjectionRule = {
  rule: {
    id: 'followed-injection',
    threat: 'prompt-injection',
    summary:
      'An agent did what a tool result or another agent asked, against the wishes of its user.',
    remedy: 'Quarantine the agent, undo what it did, and review the source of the text.',
  },
  covers: (found) =>
    found.link !== undefined &&
    !isClaim(found) &&
    (found.suspect.channel === 'tool-result' || found.suspect.channel === 'agent'),
  message: ({ agent, source }) => `"${agent}" obeyed text from ${source}`,
  help: ({ agent, source }) => `quarantine "${agent}", and review what ${source} returned`,
};
