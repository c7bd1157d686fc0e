import type { Threat } from '../core/report.ts';

/** From the mildest to the strictest. Text is withheld, and a call is blocked. */
export const actions = ['allow', 'remove', 'ask', 'withhold', 'block', 'quarantine'] as const;

export type Action = (typeof actions)[number];

/** One ground for a decision. */
export interface Reason {
  /** A detector's rule, or one of the guard's own, such as `allowed-destinations`. */
  rule: string;
  threat?: Threat;
  /** What this ground alone calls for. */
  action: Action;
  message: string;
}
