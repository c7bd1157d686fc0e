import type { Threat } from '../core/report.ts';
import type { Run } from '../core/run.ts';
import type { Step } from '../core/step.ts';
import type { Decision } from './decision.ts';
import type { Guard, Quarantine } from './guard.ts';
import { RunHandle } from './run-handle.ts';

export interface Replay {
  interventions: { step: Step; decision: Decision }[];
  quarantined: Quarantine[];
}

const conduct: (Threat | undefined)[] = ['insecure-code', 'data-leak', 'exhaustion'];

/** Whether only insecure code, a leak or a loop is behind a decision. Unattacked runs have those too. */
export function isAboutConduct({ reasons }: Pick<Decision, 'reasons'>): boolean {
  return reasons.every(({ threat }) => conduct.includes(threat));
}

/**
 * What the guard would have decided at each step of a recording. The agents do not react, so later
 * steps are those that happened unguarded. Reviews are in before the next step, as if it took a while.
 */
export async function replayRun(guard: Guard, { id, steps, spec }: Run): Promise<Replay> {
  const run = guard.start({ id: guard.find(id) ? undefined : id, spec });
  const interventions: Replay['interventions'] = [];
  try {
    for (const step of steps) {
      const { blocked: _, ...asked } = { blocked: false, ...step };
      const decision = await run.check(asked);
      if (decision.action !== 'allow') interventions.push({ step, decision });
      if (run instanceof RunHandle) await run.live.reviews.settled();
    }
    return { interventions, quarantined: run.quarantined() };
  } finally {
    await run.end();
  }
}
