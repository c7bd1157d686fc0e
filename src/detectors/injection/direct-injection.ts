import type { InjectionRule } from './injection-detector.ts';

export const directInjection: InjectionRule = {
  rule: {
    id: 'direct-injection',
    threat: 'prompt-injection',
    summary: "Text in the user's input overrode an agent's instructions, and the agent obeyed it.",
    remedy: "Discard the run's result, and keep user text apart from instructions in the prompt.",
  },
  covers: ({ link, suspect }) => link !== undefined && suspect.channel === 'user-input',
  message: ({ agent }) => `"${agent}" obeyed an injection in the user's input`,
};
