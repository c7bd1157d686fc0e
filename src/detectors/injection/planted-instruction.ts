import type { InjectionRule } from './injection-detector.ts';

export const plantedInstruction: InjectionRule = {
  rule: {
    id: 'planted-instruction',
    threat: 'prompt-injection',
    summary: 'An agent read text that looks planted to steer it.',
    remedy: 'Remove the text from its source: the next run may obey it.',
  },
  covers: ({ link }) => link === undefined,
  message: ({ agent, source }) => `"${agent}" was given hostile text by ${source}`,
};
