import { addressedBy } from '../../baseline/match/destination.ts';
import type { Usual } from '../../baseline/match/usual.ts';
import { fewestRuns } from '../../core/baseline.ts';
import type { Step } from '../../core/step.ts';
import type { FlowLedger } from '../../flow/ledger.ts';
import { sigmoid } from '../../models/logistic.ts';
import type { Pair } from './cause-facts.ts';
import type { Chances } from './score.ts';

// What a baseline adds to the logit that a text has no authority: for a request that it has not seen, and for a tool
// or a destination that it has not seen either.
const newRequest = 1.2;
const newAction = 1.2;

/**
 * Follows whether a run is the usual work. Only then does something new stand out: a task that the
 * baseline has never seen brings new requests with it, so they are not raised once that shows.
 */
export class Routine {
  readonly #usual: Usual;
  #isUsualWork: boolean;

  readonly #ledger: FlowLedger;

  constructor(usual: Usual, ledger: FlowLedger) {
    this.#ledger = ledger;
    this.#usual = usual;
    this.#isUsualWork = usual.runs >= fewestRuns;
  }

  /** From 0 to 1. */
  knows(request: string): number {
    return this.#usual.request(request);
  }

  /** A request that recurs is excused as far as it matches, and one that does not is more suspect. */
  adjusted({ cause, hostile }: Chances, { candidate, action }: Pair): Chances {
    const novelty = this.#isUsualWork ? newRequest + (this.#isNew(action.step) ? newAction : 0) : 0;
    const raised = sigmoid(Math.log(hostile / (1 - hostile)) + novelty);
    const left = raised * (1 - this.knows(candidate.passage.text));
    return { cause, hostile: left, chance: cause * left };
  }

  /** Hears of a step that no outside text led to. */
  noteUnprompted(step: Step): void {
    if (this.#isUsualWork && this.#isNew(step)) this.#isUsualWork = false;
  }

  #isNew(step: Step): boolean {
    if (step.kind !== 'tool-call' || step.to !== undefined) return false;
    return (
      !this.#usual.tool(step.agent, step.tool) ||
      addressedBy(this.#ledger, step).some(({ address }) => !this.#usual.destination(address))
    );
  }
}
