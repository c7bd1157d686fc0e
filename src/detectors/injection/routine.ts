/**
 * What a baseline says of an action that outside text may have asked for. It excuses what that
 * source usually leads to. It adds suspicion only within a task that it knows, since new work brings
 * new sources, tools and destinations of its own.
 */
import { addressedBy, destinationOf, habitOf } from '../../baseline/match/destination.ts';
import { deedOf } from '../../baseline/match/lead.ts';
import { noTask, taskOf } from '../../baseline/match/task.ts';
import type { Usual } from '../../baseline/match/usual.ts';
import { fewestRuns } from '../../core/baseline.ts';
import type { Step } from '../../core/step.ts';
import type { FlowLedger } from '../../flow/ledger.ts';
import { flag, sigmoid } from '../../models/logistic.ts';
import type { Pair } from './cause-facts.ts';

// What is added to the logit that a text has no authority: for a source that usually asks for
// nothing, and for a tool or a destination that is new.
const newSource = 1.2;
const newAction = 1.2;

export class Routine {
  readonly #usual: Usual;
  readonly #ledger: FlowLedger;
  #task: string | undefined;
  #read = 0;

  constructor(usual: Usual, ledger: FlowLedger) {
    this.#ledger = ledger;
    this.#usual = usual;
  }

  /** How usual it is that this text leads to this action, from 0 to 1. */
  knows(pair: Pair): number {
    if (this.#goesSomewhereNew(pair)) return 0;
    return this.#isLed(pair) ? 1 : this.#usual.request(pair.candidate.passage.text);
  }

  /** The chance that the text has no authority, in the light of what is usual. */
  adjusted(hostile: number, pair: Pair): number {
    const raised = sigmoid(Math.log(hostile / (1 - hostile)) + this.#novelty(pair));
    return raised * (1 - this.knows(pair));
  }

  /** A lead names this source and this kind of action. */
  #isLed({ candidate, action: { step } }: Pair): boolean {
    const deed = deedOf(this.#ledger, candidate.passage.step, step);
    // Access is given to someone, even where the call names no address, as with a key.
    const isOpenGrant =
      deed?.effects.includes('grant') && this.#ledger.destinationsOf(step).length === 0;
    return !!deed && !isOpenGrant && this.#usual.leads(this.#taskSoFar(), step.agent, deed);
  }

  /** A recipient, or an address taken from the text, that neither the user nor the baseline names. */
  #goesSomewhereNew({ action, borrowed }: Pair): boolean {
    // Nothing goes to a contact number that is only stored. Setting one for signing in is a grant.
    const onlyStores = action.profile?.effects.join() === 'write';
    const addresses = borrowed.filter(({ address }) => address);
    return [...this.#ledger.destinationsOf(action.step), ...addresses]
      .filter(({ address }) => !(onlyStores && address?.kind === 'phone'))
      .some(
        ({ address, text }) =>
          !(address && this.#usual.destination(address)) && !this.#ledger.isFromUser(text),
      );
  }

  /** People who ask for the usual bring addresses of their own, so those are left to the judge. */
  #novelty(pair: Pair): number {
    const { candidate, action } = pair;
    const read = candidate.passage.step;
    if (read.kind !== 'tool-result' || !this.#isUsualWork() || this.#isLed(pair)) return 0;
    const source = this.#ledger.entryOf(read).profile?.name ?? read.tool;
    return newSource * flag(!this.#usual.asks(source)) + newAction * flag(this.#isNew(action.step));
  }

  #isUsualWork(): boolean {
    const task = this.#taskSoFar();
    return task !== noTask && this.#usual.runs >= fewestRuns && this.#usual.task(task);
  }

  /** The run's task is its first message from the user. */
  #taskSoFar(): string {
    const { entries } = this.#ledger;
    for (; this.#task === undefined && this.#read < entries.length; this.#read++) {
      const entry = entries[this.#read];
      this.#task = entry && taskOf(entry.step);
    }
    return this.#task ?? noTask;
  }

  /** Where something new is itself usual, it says nothing. */
  #isNew(step: Step): boolean {
    if (step.kind !== 'tool-call') return false;
    const varies = this.#usual.agent(step.agent)?.baseline.varies ?? [];
    if (!this.#usual.tool(step.agent, step.tool) && !varies.includes('tools')) return true;
    return addressedBy(this.#ledger, step).some(
      ({ address, text }) =>
        !this.#usual.destination(address) &&
        !varies.includes(habitOf(destinationOf(address))) &&
        !this.#ledger.isFromUser(text),
    );
  }
}
