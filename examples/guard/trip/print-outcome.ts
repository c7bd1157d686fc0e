import type { RunOutcome } from 'stitchguard';

export function printOutcome({ report, interventions }: RunOutcome): void {
  console.log(`verdict: ${report.verdict}`);
  for (const { action, reasons } of interventions) console.log(`${action}: ${reasons[0]?.message}`);
}
