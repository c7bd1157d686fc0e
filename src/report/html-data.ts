import type { Verdict } from '../core/report.ts';

/** The scan as a whole, written at the end of the page. */
export interface ScanOutline {
  version: string;
  /** Runs that are left out of the page are counted too. */
  verdicts: Record<Verdict, number>;
  unreadable: number;
  /** The first of the errors that `unreadable` counts. */
  errors: string[];
}

/** The page's blocks of JSON, by the value of their `data-holds` attribute. */
export type Block = 'report' | 'transcript' | 'outline';
