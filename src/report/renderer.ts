import type { InputError } from '../core/errors.ts';
import type { Report } from '../core/report.ts';
import type { Run } from '../core/run.ts';
import type { Tally } from './tally.ts';

/** Turns reports into text as they come. What its methods return, joined, is the document. */
export interface Renderer {
  /** `run` is for formats that show its steps. */
  report(report: Report, run?: Run): string;
  /** For formats that record unreadable input. It goes to standard error in any case. */
  unreadable?(error: InputError): string;
  end(tally: Tally): string;
}
