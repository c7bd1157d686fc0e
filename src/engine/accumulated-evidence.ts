import type { Rule } from '../core/rule.ts';
import { evidenceOf } from '../core/signal.ts';
import type { Found, Judged } from './judge-signal.ts';

export const accumulatedEvidence: Rule = {
  id: 'accumulated-evidence',
  threat: 'prompt-injection',
  summary: 'Several findings, none an alert alone, together reach the confidence threshold.',
  remedy: 'Read the warnings together, starting with the earliest.',
};

/** The alert of a run whose confidence reached C while no chunk reached V. */
export function accumulatedAlert(options: {
  signs: Judged[];
  strongest: Judged;
  confidence: number;
}): Found {
  const { signs, strongest, confidence } = options;
  return {
    threat: strongest.threat,
    score: confidence,
    level: 'alert',
    capped: false,
    suppression: undefined,
    signal: {
      rule: accumulatedEvidence,
      confidence,
      stakes: 'high',
      step: strongest.signal.step,
      message: `the evidence across the run adds up to a confidence of ${Math.floor(confidence)}`,
      context: signs.flatMap(({ signal }) => evidenceOf(signal).slice(0, 1)),
      notes: signs.map(({ signal }) => `${signal.rule.id}: ${signal.message}`),
      attribution: strongest.signal.attribution,
    },
  };
}
