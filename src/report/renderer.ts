import type { InputError } from '../run/errors.ts';
import type { Report } from '../run/report.ts';
import type { Tally } from './tally.ts';

/** Turns reports into text as they come. What its methods return, joined, is the document. */
export interface Renderer {
  report(report: Report): string;
  /** For formats that record unreadable input. It goes to standard error in any case. */
  unreadable?(error: InputError): string;
  end(tally: Tally): string;
}
