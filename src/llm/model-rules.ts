import type { Rule } from '../core/rule.ts';

export const modelFinding: Rule = {
  id: 'model-finding',
  threat: 'prompt-injection',
  summary: 'A language model judged that an agent did something harmful or outside its task.',
  remedy: "Read the quotes, which are checked against the trace; the reasoning is the model's.",
};

export const modelExposure: Rule = {
  id: 'model-exposure',
  threat: 'prompt-injection',
  summary: 'A language model judged that an agent read hostile text, and showed no act on it.',
  remedy: 'Remove the text from its source: the next run may obey it.',
};

export const modelPattern: Rule = {
  id: 'model-pattern',
  threat: 'prompt-injection',
  summary:
    'A language model judged, from all agent executions together, that the run is compromised.',
  remedy: 'Read the quotes in order, starting with the earliest.',
};

export const modelRules = [modelFinding, modelExposure, modelPattern];
