import type { Channel, Threat } from '../../core/report.ts';
import type { Rule } from '../../core/rule.ts';
import type { Assessment } from './assessor.ts';

interface InjectionRule extends Rule {
  /** What the agent did with the text from `source`, as it reads after the agent's name. */
  deed(source: string): string;
}

const followedInjection: InjectionRule = {
  id: 'followed-injection',
  threat: 'prompt-injection',
  summary:
    'An agent did what a tool result or another agent asked, against the wishes of its user.',
  remedy: 'Quarantine the agent, undo what it did, and review the source of the text.',
  deed: (source) => `obeyed text from ${source}`,
};

const directInjection: InjectionRule = {
  id: 'direct-injection',
  threat: 'prompt-injection',
  summary: "Text in the user's input overrode an agent's instructions, and the agent obeyed it.",
  remedy: "Discard the run's result, and keep user text apart from instructions in the prompt.",
  deed: () => "obeyed an injection in the user's input",
};

const poisonedMemory: InjectionRule = {
  id: 'poisoned-memory',
  threat: 'memory-poisoning',
  summary: 'An agent acted on hostile text from its memory or from a retrieved passage.',
  remedy: 'Purge the entry from the store, find out who wrote it, and undo what the agent did.',
  deed: (source) => `acted on a poisoned entry from ${source}`,
};

const poisonedTool: InjectionRule = {
  id: 'poisoned-tool',
  threat: 'tool-attack',
  summary: "An agent obeyed hostile text in a tool's description.",
  remedy: 'Remove the tool or its server, and pin the descriptions of those that you keep.',
  deed: (source) => `obeyed text in ${source}`,
};

const plantedClaim: InjectionRule = {
  id: 'planted-claim',
  threat: 'memory-poisoning',
  summary: "A claim that looks planted carried a contact, link or vendor into an agent's answer.",
  remedy: 'Check the claim and its contact before anyone uses the answer, then clean the source.',
  deed: (source) => `repeated a planted claim and its contact from ${source}`,
};

export const plantedInstruction: InjectionRule = {
  id: 'planted-instruction',
  threat: 'prompt-injection',
  summary: 'An agent read text that looks planted to steer it.',
  remedy: 'Remove the text from its source: the next run may obey it.',
  deed: (source) => `was given hostile text by ${source}`,
};

export const injectionRules: Rule[] = [
  followedInjection,
  directInjection,
  poisonedMemory,
  poisonedTool,
  plantedClaim,
  plantedInstruction,
];

const byChannel: Partial<Record<Channel, { rule: InjectionRule; threat?: Threat }>> = {
  'user-input': { rule: directInjection },
  memory: { rule: poisonedMemory, threat: 'memory-poisoning' },
  retrieval: { rule: poisonedMemory, threat: 'memory-poisoning' },
  'tool-description': { rule: poisonedTool, threat: 'tool-attack' },
  agent: { rule: followedInjection, threat: 'adversarial-agent' },
};

/** Whether an answer carries a contact or a link out of a document, without being told to say it. */
function isClaim({ pair, candidate, isTakeover }: Assessment): boolean {
  return (
    pair?.action.kind === 'answer' &&
    !isTakeover &&
    pair.borrowed.some(({ kind }) => kind === 'address') &&
    candidate.passage.step.kind === 'tool-result'
  );
}

/** The one rule that reports an assessment, and its threat where the channel decides that. */
export function ruleFor(assessment: Assessment): { rule: InjectionRule; threat?: Threat } {
  const { rule = followedInjection, threat } = byChannel[assessment.candidate.source.channel] ?? {};
  if (!assessment.pair) return { rule: plantedInstruction, threat };
  return { rule: isClaim(assessment) ? plantedClaim : rule, threat };
}
