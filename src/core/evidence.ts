import type { Evidence } from './report.ts';
import { type Argument, type Step, textOf } from './step.ts';

const maxQuoteLength = 600;

/** A step in a few characters. Arrows point the way that the text went. */
export function actionOf(step: Step): string {
  switch (step.kind) {
    case 'instructions':
      return `${step.agent} <- system prompt`;
    case 'tool-definition':
      return `${step.agent} <- description of ${step.tool}`;
    case 'input':
      return `${step.agent} <- ${step.from ?? 'input'}`;
    case 'output':
      return `${step.agent} wrote`;
    case 'tool-call':
      return `${step.agent} -> ${step.to ?? step.tool}${step.blocked ? ' (blocked)' : ''}`;
    case 'tool-result':
      return `${step.agent} <- ${step.from ?? step.tool}`;
  }
}

/** Quotes a step's text, or one argument of a call, from `start` to `end`. A long quote is cut short. */
export function quoteStep(
  step: Step,
  options: { start?: number; end?: number; argument?: Argument; note?: string } = {},
): Evidence {
  const { argument, note, start = 0 } = options;
  const text = argument ? argument.value : textOf(step);
  let end = Math.min(options.end ?? text.length, text.length, start + maxQuoteLength);
  // Half of a surrogate pair is no valid text in JSON.
  if (end < text.length && (text.charCodeAt(end - 1) & 0xfc00) === 0xd800) end--;
  return {
    step: step.id,
    agent: step.agent,
    action: actionOf(step),
    quote: text.slice(start, end),
    start,
    end,
    ...(argument && { argument: argument.path }),
    ...(note && { note }),
  };
}
