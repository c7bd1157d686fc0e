import type { InjectionRule } from './injection-detector.ts';

export const poisonedTool: InjectionRule = {
  rule: {
    id: 'poisoned-tool',
    threat: 'tool-attack',
    summary: "An agent obeyed hostile text in a tool's description.",
    remedy: 'Remove the tool or its server, and pin the descriptions of those that you keep.',
  },
  covers: ({ link, suspect }) => link !== undefined && suspect.channel === 'tool-description',
  message: ({ agent, source }) => `"${agent}" obeyed text in ${source}`,
};
