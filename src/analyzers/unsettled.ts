import type { Report } from '../run/report.ts';
import type { Execution } from './subject.ts';

/**
 * The executions that the cascade sends to the model: too suspect to pass, too doubtful to alert.
 * With `earlyStop`, an alert settles its whole run.
 */
export function unsettled(options: {
  executions: Execution[];
  report: Report;
  from: number;
  earlyStop: boolean;
}): Execution[] {
  const { executions, report, from, earlyStop } = options;
  if (earlyStop && report.verdict === 'alert') return [];
  const doubted = report.chunks.filter(
    ({ score }) => score >= from && score < report.thresholds.chunk,
  );
  const ids = new Set(doubted.map(({ id }) => id));
  return executions.filter(({ id }) => ids.has(id));
}
