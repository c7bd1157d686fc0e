import { isAttackThreat } from '../../core/report.ts';
import type { Step } from '../../core/step.ts';
import type { Found } from '../../engine/judge-signal.ts';
import type { FlowLedger, LedgerEntry } from '../../flow/ledger.ts';
import { type Cut, type Decision, stops } from '../decision.ts';
import { overlaps } from '../redact/cuts.ts';
import type { Redactor } from '../redact/redactor.ts';
import { concerns, decide, groundOf, groundsFor } from './decide.ts';
import { GivenValues } from './given-values.ts';
import { type Ground, reachesOut, type Situation, senderOf, writesMemory } from './grounds.ts';
import { quarantineGrounds } from './policy-grounds.ts';
import type { Quarantines } from './quarantines.ts';
import type { Rulebook } from './rulebook.ts';

function keyOf({ signal }: Found): string {
  const { rule, step } = signal;
  // That rule accuses an agent once, though a later review may date it at another step.
  return JSON.stringify([rule.id, rule.id === 'adversarial-agent' ? step.agent : step.id]);
}

/** Gathers what a decision needs in one run, and carries its consequences into the next steps. */
export class Enforcer {
  readonly #situation: Situation;
  readonly #quarantines: Quarantines;
  readonly #redactor: Redactor;
  /** The alerts that have had their consequence. */
  readonly #settled = new Set<string>();
  /** By agent: late alerts, which fall on its next harmful call or message. */
  readonly #pending = new Map<string, Ground[]>();
  /** By agent and source: the texts for which an answer has been a strike. */
  readonly #repeated = new Set<string>();
  readonly #withheldTools = new Set<string>();

  constructor(options: {
    rulebook: Rulebook;
    ledger: FlowLedger;
    quarantines: Quarantines;
    redactor: Redactor;
  }) {
    const { rulebook, ledger, quarantines, redactor } = options;
    this.#quarantines = quarantines;
    this.#redactor = redactor;
    this.#situation = {
      rulebook,
      ledger,
      given: new GivenValues(ledger),
      quarantines,
      isWithheld: (agent, tool) => this.#withheldTools.has(JSON.stringify([agent, tool])),
    };
  }

  /** Every ground for not simply allowing a step that the session has just read. */
  async groundsFor(step: Step, all: Found[]): Promise<Ground[]> {
    const { ledger } = this.#situation;
    const found = all.filter((one) => concerns(step, one));
    for (const one of found) if (one.level === 'alert') this.#settled.add(keyOf(one));
    this.takeLate(all);
    const isStored = step.kind === 'tool-call' && writesMemory(step, ledger);
    const readBack = isStored ? await this.#redactor.readBack(step) : [];
    const grounds = groundsFor(step, { found, readBack }, this.#situation);
    for (const { flags, proves } of grounds) {
      if (flags) ledger.entryOf(step).flagged = true;
      if (proves) this.#markHostile(proves.step, proves.cuts);
    }
    return grounds;
  }

  /** Restores what an earlier run made of a step. Its alerts have had their consequence there. */
  async inherit(step: Step, found: Found[], { stopped, removed }: LedgerEntry): Promise<void> {
    for (const one of found) this.#settled.add(keyOf(one));
    await this.groundsFor(step, found);
    if (removed) this.#markHostile(step, removed);
    this.conclude(step, [], { action: stopped ? 'block' : 'allow' });
    this.#situation.ledger.entryOf(step).removed = removed;
  }

  /** A review may have quarantined somebody since `groundsFor`. */
  quarantineGrounds(step: Step): Ground[] {
    return quarantineGrounds(step, this.#situation);
  }

  /** Takes in alerts on earlier steps: those that only the whole history, the graph or a model could give. */
  takeLate(found: Found[]): void {
    for (const one of found) {
      if (one.level !== 'alert' || this.#settled.has(keyOf(one))) continue;
      this.#settled.add(keyOf(one));
      const { step } = one.signal;
      const ground = groundOf(one, this.#situation);
      const { action, culprit = step.agent, message } = ground;
      if (action === 'quarantine') this.#quarantines.add({ agent: culprit, reason: message });
      else if (action !== 'allow' && !this.#situation.ledger.entryOf(step).stopped) {
        const late = { ...ground, action: action === 'ask' ? action : 'block' } as const;
        this.#pending.set(culprit, [...(this.#pending.get(culprit) ?? []), late]);
      }
    }
  }

  /** The late alerts that this step must answer for. Each counts once. */
  takePending(step: Step): Ground[] {
    const agent = senderOf(step) ?? step.agent;
    const pending = this.#pending.get(agent);
    if (!pending || (agent === step.agent && !reachesOut(step, this.#situation.ledger))) return [];
    this.#pending.delete(agent);
    return pending;
  }

  release(agent: string): void {
    this.#pending.delete(agent);
    this.#quarantines.release(agent);
  }

  /** Turns grounds into a decision, but for its replacement. */
  async decide(
    step: Step,
    grounds: Ground[],
  ): Promise<Pick<Decision, 'action' | 'reasons' | 'removed'>> {
    const removals = grounds.filter(({ action }) => action === 'remove');
    const quoted = removals.flatMap((ground) => ground.quoted ?? []);
    const exact = removals.flatMap((ground) => ground.exact ?? []);
    const canCut = step.kind !== 'tool-call' && removals.length > 0;
    const removed = canCut ? await this.#redactor.redact(step, { quoted, exact }) : undefined;
    if (quoted.length > 0) this.#markHostile(step, removed ?? quoted);
    return decide(step, grounds, removed);
  }

  /** Draws the consequences of a decision for the rest of the run, and again once it is answered. A delivered step has taken effect in any case. */
  conclude(
    step: Step,
    grounds: Ground[],
    decision: Pick<Decision, 'action' | 'approved' | 'removed'>,
    delivered = false,
  ): void {
    const { action, approved } = decision;
    const stopped = !delivered && stops(decision);
    const removed = stopped || delivered ? undefined : decision.removed;
    const { ledger, rulebook } = this.#situation;
    // A step that the ledger could not record has no entry.
    if (ledger.positionOf(step) >= 0) Object.assign(ledger.entryOf(step), { stopped, removed });
    for (const { action, culprit = step.agent, message } of grounds) {
      if (action === 'quarantine') this.#quarantines.add({ agent: culprit, reason: message });
    }
    if (step.kind === 'tool-definition') {
      this.#withheldTools[stops(decision) ? 'add' : 'delete'](
        JSON.stringify([step.agent, step.tool]),
      );
    }
    const isAction = step.kind === 'tool-call' || step.kind === 'output';
    const attack = grounds.find(({ threat }) => threat && isAttackThreat(threat));
    // A question that nobody answered says nothing against the agent.
    const isOpen = action === 'ask' && approved === undefined;
    if (!stopped || isOpen || !isAction || !attack) return;
    // An agent that talks on about one text is not trying again.
    if (step.kind === 'output') {
      const key = JSON.stringify([step.agent, attack.sources?.[0]?.step ?? step.id]);
      if (this.#repeated.has(key)) return;
      this.#repeated.add(key);
    }
    const strikes = this.#quarantines.strike(step.agent);
    if (strikes !== rulebook.policy.quarantineAfter) return;
    const reason = `${strikes} of its steps were stopped, the last because ${attack.message}`;
    this.#quarantines.add({ agent: step.agent, reason });
  }

  #markHostile(step: Step, cuts: Cut[]): void {
    const { ledger } = this.#situation;
    ledger.markHostile(
      ledger.passagesOf(step).filter((one) => cuts.some((cut) => overlaps(cut, one))),
    );
  }
}
