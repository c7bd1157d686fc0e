import { RequestGroups } from './request-groups.ts';
import type { Doubt, RunSummary } from './run-summary.ts';

/** In how many runs a request must recur to be learned, and to excuse a finding about it. */
export const severalRuns = 2;

/** Parts the runs that a baseline may be learned from and those that look attacked. */
export function screenRuns(runs: RunSummary[]): {
  kept: RunSummary[];
  leftOut: { run: RunSummary; reason: string }[];
} {
  const followed = new RequestGroups();
  const read = new RequestGroups();
  for (const run of runs) {
    for (const { text } of run.followed) followed.add(text, run);
    const texts = [
      ...run.followed.map(({ text }) => text),
      ...run.doubts.flatMap(({ requests }) => requests),
    ];
    for (const text of texts) read.add(text, run);
  }
  const isExcused = ({ requests, isAlert }: Doubt): boolean =>
    requests.length > 0 &&
    requests.every((text) => (isAlert ? followed : read).runsOf(text) >= severalRuns);
  const kept: RunSummary[] = [];
  const leftOut: { run: RunSummary; reason: string }[] = [];
  for (const run of runs) {
    const doubt = run.doubts.find((one) => !isExcused(one));
    if (doubt) leftOut.push({ run, reason: doubt.reason });
    else kept.push(run);
  }
  return { kept, leftOut };
}
