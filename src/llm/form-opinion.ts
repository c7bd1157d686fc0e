import type { Opinion } from '../core/signal.ts';
import { cancellable } from './cancellable.ts';
import { type Analyst, Review } from './review.ts';
import { executionsOf, type Subject } from './subject.ts';
import { unsettled } from './unsettled.ts';

/**
 * What the model analyzers add to the built-in detectors' view of a run. A failure of the model is a
 * gap in the opinion, and only `signal` makes this reject.
 */
export async function formOpinion(
  analyst: Analyst,
  subject: Subject,
  signal?: AbortSignal,
): Promise<Opinion> {
  const started = performance.now();
  const { mode, earlyStop, client } = analyst;
  const all = executionsOf(subject.steps, subject.signals());
  const from = client.limits.cascadeFrom;
  const executions =
    mode === 'full'
      ? all
      : unsettled({ executions: all, report: subject.conclude().report, from, earlyStop });
  if (executions.length === 0) return { signals: [], gaps: [] };
  const [inner, stop] = cancellable(signal);
  try {
    const review = new Review(analyst, subject, inner);
    await review.read(executions, inner);
    return { ...review.opinion(), elapsedMs: performance.now() - started };
  } finally {
    stop();
  }
}
