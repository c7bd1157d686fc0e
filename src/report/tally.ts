import type { Level, Report, Verdict } from '../core/report.ts';
import type { ScanIncident } from './pretty-incidents.ts';

/** The counts and incidents of a scan, which is all that is kept of its reports. */
export class Tally {
  runs = 0;
  unreadable = 0;
  /** Of the unreadable inputs, the files in folders whose format is not known. */
  unknownFiles = 0;
  suppressed = 0;
  incidents: ScanIncident[] = [];
  readonly verdicts: Record<Verdict, number> = { alert: 0, incomplete: 0, warning: 0, clean: 0 };
  /** An incomplete run may hold warnings too, so this can exceed the verdicts of that name. */
  #runsWithFindings = 0;

  add(report: Report): void {
    this.runs++;
    this.verdicts[report.verdict]++;
    this.suppressed += report.suppressed.length;
    if (report.findings.length > 0) this.#runsWithFindings++;
  }

  /** Whether any run has a finding of this level or a higher one. */
  reaches(level: Level): boolean {
    return (level === 'alert' ? this.verdicts.alert : this.#runsWithFindings) > 0;
  }
}
