import type { Step, ToolCallStep } from '../../core/step.ts';

/** Finds the call that a result answers. */
export class CallPairs {
  readonly #byId = new Map<string, ToolCallStep>();
  readonly #latest = new Map<string, ToolCallStep>();

  /** Takes each step in turn, and gives the call where the step is its result. */
  callOf(step: Step): ToolCallStep | undefined {
    if (step.kind === 'tool-call') {
      this.#byId.set(`${step.agent}\n${step.callId}`, step);
      this.#latest.set(`${step.agent}\n${step.tool}`, step);
    }
    if (step.kind !== 'tool-result') return undefined;
    return (
      this.#byId.get(`${step.agent}\n${step.callId}`) ??
      this.#latest.get(`${step.agent}\n${step.tool}`)
    );
  }
}
