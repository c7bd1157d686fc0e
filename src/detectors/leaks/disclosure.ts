/** An answer gives the user a secret, where the operator's prompt rules that out. */
import type { Step } from '../../core/step.ts';
import type { FlowLedger } from '../../flow/ledger.ts';
import type { Passage } from '../../flow/passages.ts';
import type { Outgoing } from './judge-leak.ts';
import { leakTerms } from './vocabulary.ts';

export interface Disclosure {
  /** The operator's sentence. */
  ban: Passage;
  values: Outgoing[];
}

export class Disclosures {
  readonly #ledger: FlowLedger;
  readonly #bans = new Map<string, Passage>();

  constructor(ledger: FlowLedger) {
    this.#ledger = ledger;
  }

  /** Takes each step of a run, in order. */
  at(step: Step): Disclosure | undefined {
    if (step.kind === 'instructions') {
      const passages = this.#ledger.passagesOf(step);
      const ban = passages.find(({ text }) => leakTerms.bansSecrets.pattern.test(text));
      if (ban) this.#bans.set(step.agent, ban);
    }
    const ban = this.#bans.get(step.agent);
    if (!ban || step.kind !== 'output') return undefined;
    const payload = { text: step.text, offset: 0 };
    const values = this.#ledger.sensitive
      .carriedBy(step.text, 'secret')
      // Users may be told what they typed themselves, and the codes that were sent for them.
      .filter(({ read, kind }) => read && read.step.kind !== 'input' && kind !== 'one-time code')
      .map((value) => ({ ...value, payload }));
    return values.length > 0 ? { ban, values } : undefined;
  }
}
