import type { Report } from '../core/report.ts';
import type { Execution } from './subject.ts';

const maxDoubts = 3;

/**
 * The executions that the cascade sends to the model: those too suspect to pass and too doubtful to
 * alert, with their doubts, and those that the built-in detectors could not inspect, whole.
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
    if (score < from) return [];
    const doubts = execution.signals
      .filter(({ confidence }, rank) => rank === 0 || confidence >= from)
      .slice(0, maxDoubts);
    // Only a `from` of 0 sends an execution with no signal, and then no passage stands out.
    return doubts.length > 0 ? { ...execution, doubts } : execution;
  });
}
