import { onTestFinished } from 'vitest';
import { createGuard } from '../../src/guard/create-guard.ts';
import type { GuardOptions, RunOutcome } from '../../src/guard/guard.ts';
import type { LogRecord } from '../../src/guard/log/log-record.ts';

/** A guard that keeps what it logs. `finish` closes it and gives the outcomes. */
export async function openGuard(options: GuardOptions = {}) {
  const records: LogRecord[] = [];
  const outcomes: RunOutcome[] = [];
  const guard = await createGuard({
    config: false,
    log: (record) => void records.push(record),
    onEnd: (outcome) => outcomes.push(outcome),
    ...options,
  });
  onTestFinished(() => guard.close());
  return {
    guard,
    records,
    outcomes,
    steps: () => records.flatMap((record) => (record.type === 'step' ? record.step : [])),
    finish: () => guard.close().then(() => outcomes),
  };
}
