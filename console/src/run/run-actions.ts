import type { ReactNode } from 'react';
import type { Finding } from '../../../src/core/report.ts';
import type { Viewer } from './use-viewer.ts';

/** What a server adds to the view of a run. A report in a file has none of it. */
export interface RunActions {
  quarantined: ReadonlySet<string>;
  /** What a linked guard did in the run: in all, at one step, and about one finding. */
  guard?: {
    count: number;
    list(viewer: Viewer): ReactNode;
    deedAt(step: string): string | undefined;
    fateOf(finding: Finding): string | undefined;
  };
  forRun: ReactNode;
  forAgent(agent: string): ReactNode;
  forFinding(finding: Finding): ReactNode;
  /** Whether the finding was marked true or false. */
  markOf(finding: Finding): boolean | undefined;
}
