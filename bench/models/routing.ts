import { scoreBands } from '../../src/core/report.ts';
import { executionsOf, type Subject } from '../../src/llm/subject.ts';
import { unsettled } from '../../src/llm/unsettled.ts';

/** Where the cascade puts a run, at any `cascadeFrom`. */
export interface Routing {
  alerted: boolean;
  /** The highest whole `cascadeFrom` that sends it to the model, or 0. */
  sentUpTo: number;
}

export const candidateValues = Array.from({ length: scoreBands.minor }, (_, at) => at + 1);

export function routingOf(subject: Subject): Routing {
  const { report } = subject.conclude();
  const executions = executionsOf(subject.steps, subject.signals());
  const sends = (from: number): boolean =>
    unsettled({ executions, report, from, earlyStop: true }).length > 0;
  return { alerted: report.verdict === 'alert', sentUpTo: candidateValues.findLast(sends) ?? 0 };
}

export function isSent({ sentUpTo }: Routing, from: number): boolean {
  return sentUpTo >= from;
}
