import type { FlowLedger } from '../../flow/ledger.ts';
import type { Passage } from '../../flow/passages.ts';
import type { Intent } from './intent.ts';
import type { Reader } from './reader.ts';

/** What the features of one run are computed from. */
export interface Scene {
  ledger: FlowLedger;
  reader: Reader;
  intent: Intent;
  /** Whether the user or the operator wrote this, and it is not itself a suspected injection. */
  isTrusted(passage: Passage): boolean;
}
