import { quoteStep } from '../core/evidence.ts';
import type { Evidence } from '../core/report.ts';
import type { Passage } from './passages.ts';
import type { Relay } from './spread.ts';

export function quotePassage({ step, start, end }: Passage, note?: string): Evidence {
  return quoteStep(step, { start, end, note });
}

/** The sentences in which a text was passed from agent to agent. */
export function quoteRoute(route: Relay[]): Evidence[] {
  return route.flatMap(({ from, to, message, passage }) => {
    if (!passage) return [];
    const quote = quotePassage(passage, 'passed on');
    return { ...quote, agent: from, step: message.id, action: `${from} -> ${to}` };
  });
}
