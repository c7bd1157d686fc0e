import type { Report } from '../core/report.ts';
import type { Execution } from './subject.ts';

/**
 * The executions that the cascade sends to the model: those too suspect to pass and too doubtful to
 * alert, compacted, and those that the built-in tier could not inspect, whole.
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
  const scores = new Map(report.chunks.map(({ id, score }) => [id, score]));
  const missed = new Set(report.gaps.flatMap(({ step, minor }) => (minor ? [] : step)));
  return executions.flatMap((execution) => {
    const score = scores.get(execution.id) ?? 0;
    if (score >= report.thresholds.chunk) return [];
    if (execution.steps.some(({ id }) => missed.has(id))) return execution;
    return score >= from ? { ...execution, compacted: true } : [];
  });
}
