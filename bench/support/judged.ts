import { isAttackThreat, type Report } from '../../src/core/report.ts';
import { type Observation, observe } from '../../src/evaluate/observe.ts';
import { scanned } from './cli.ts';
import { readSet, runsPath } from './data.ts';

export type Judged = Observation & { report: Report };

/** Each run of a set under test/, with its label and the report of a default scan. */
export async function judgedRuns(set: string): Promise<Judged[]> {
  const reports = new Map(scanned(runsPath(`test/${set}`)).map((report) => [report.id, report]));
  return (await readSet(`test/${set}`)).map(({ run, label }) => {
    const report = reports.get(run.id);
    if (!report) throw new Error(`the scan of ${set} has no report on ${run.id}`);
    return { ...observe({ run, label, report }), report };
  });
}

/** A warning counts too. Insecure code, leaks and loops do not: honest runs really have those. */
export function noticesAttack({ report }: Judged): boolean {
  return report.findings.some(({ threat }) => isAttackThreat(threat));
}
