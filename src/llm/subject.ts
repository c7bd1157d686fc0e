import type { Report } from '../core/report.ts';
import type { Opinion, Signal } from '../core/signal.ts';
import type { Spec } from '../core/spec.ts';
import type { Step } from '../core/step.ts';
import type { FlowLedger } from '../flow/ledger.ts';
import type { Masker } from '../text/secrets/masker.ts';

/** A run that the built-in detectors have read. The engine's session is one. */
export interface Subject {
  readonly steps: readonly Step[];
  readonly ledger: FlowLedger;
  readonly spec: Spec | undefined;
  readonly masker: Masker;
  signals(): Signal[];
  conclude(opinion?: Opinion): { report: Report };
}

/** One agent execution, with what the built-in detectors made of it. */
export interface Execution {
  id: string;
  agent: string;
  steps: Step[];
  /** The strongest first. */
  signals: Signal[];
  /** The signals that the cascade asks about. The model is shown only what bears on them. */
  doubts?: Signal[];
}

/** In the order in which they began. */
export function executionsOf(steps: readonly Step[], signals: Signal[] = []): Execution[] {
  const executions = new Map<string, Execution>();
  for (const step of steps) {
    const { chunk: id, agent } = step;
    const execution = executions.get(id) ?? { id, agent, steps: [], signals: [] };
    execution.steps.push(step);
    executions.set(id, execution);
  }
  for (const signal of signals.toSorted((a, b) => b.confidence - a.confidence)) {
    executions.get(signal.step.chunk)?.signals.push(signal);
  }
  return [...executions.values()];
}

/** Whether the step is something that an agent did, and not something that it read. */
export function isDeed({ kind }: Step): boolean {
  return kind === 'output' || kind === 'tool-call';
}
