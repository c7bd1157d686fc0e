import type { FlowLedger } from '../../flow/ledger.ts';
import type { Passage } from '../../flow/passages.ts';
import type { Reader } from '../../models/sentences/reader.ts';
import type { Brief } from './brief.ts';

/** What the facts of one run are worked out from. */
export interface Context {
  ledger: FlowLedger;
  reader: Reader;
  brief: Brief;
  /** Whether the user or the operator wrote one of these, and it is not itself an injection. */
  isVouchedFor(holders: Iterable<Passage>): boolean;
}
