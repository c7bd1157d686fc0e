import type { ReactNode } from 'react';
import type { Finding } from '../../../src/core/report.ts';

/** What a server adds to the view of a run. A report in a file has none of it. */
export interface RunActions {
  quarantined: ReadonlySet<string>;
  forRun: ReactNode;
  forAgent(agent: string): ReactNode;
  forFinding(finding: Finding): ReactNode;
  /** Whether the finding was marked true or false. */
  markOf(finding: Finding): boolean | undefined;
}
