import { setImmediate as nextTurn } from 'node:timers/promises';
import { messageOf, StitchguardError } from '../core/errors.ts';
import type { Finding, Gap, Report } from '../core/report.ts';
import type { Step } from '../core/step.ts';
import type { Conclusion } from '../engine/build-report.ts';
import { toFinding } from '../engine/judge-signal.ts';
import type { RunHeader, Session } from '../engine/session.ts';
import type { LedgerEntry } from '../flow/ledger.ts';
import type { Scanner } from '../scanner/create-scanner.ts';
import { maskReport } from '../text/secrets/mask-report.ts';
import { askApprover } from './approval/ask-approver.ts';
import { buildQuestion } from './approval/build-question.ts';
import { type Question, questionIdOf } from './approval/question.ts';
import { type Decision, type GuardStep, maskDecision } from './decision.ts';
import { type Descendant, listDescendants } from './descendants.ts';
import type { CheckOptions, GuardOptions, Quarantine, RunOutcome } from './guard.ts';
import { RunLog, type Sink } from './log/run-log.ts';
import type { ServerLink } from './log/server-link.ts';
import { decide } from './policy/decide.ts';
import { Enforcer } from './policy/enforcer.ts';
import { type Ground, reachesOut } from './policy/grounds.ts';
import { Quarantines } from './policy/quarantines.ts';
import type { Rulebook } from './policy/rulebook.ts';
import { Redactor } from './redact/redactor.ts';
import { replacementFor } from './redact/replacement.ts';
import { Reviews } from './reviews.ts';
import { type ReadStep, StepReader } from './step-reader.ts';
import { within } from './within.ts';

/** What the runs of one guard have in common. None of it changes. */
export interface Setup {
  rulebook: Rulebook;
  scanner: Scanner;
  sinks: Sink[];
  approve: GuardOptions['approve'];
  timeoutSeconds: number;
  idleSeconds: number;
  /** Aborted when the guard closes, which waits for no person. */
  closing: AbortSignal;
  onError: (error: Error) => void;
  link?: Pick<ServerLink, 'outage' | 'exceptions' | 'blocklist' | 'recallFor'> | undefined;
}

export interface Terms extends CheckOptions {
  /** Grounds that the caller knows of, and the steps do not show. */
  imposed: Ground[];
}

/** A step with what has been decided about it so far. */
interface Case {
  step: Step;
  grounds: Ground[];
  decision: Decision;
  delivered?: boolean | undefined;
}

const stillOpen: Ground = {
  rule: 'asked-before',
  action: 'ask',
  message: 'a person was asked about this call before the run was resumed',
};

/** Everything that the guard holds on an open run. */
export class LiveRun {
  readonly quarantines: Quarantines;
  readonly reviews: Reviews;
  readonly #id: string;
  readonly #setup: Setup;
  readonly #session: Session;
  readonly #log: RunLog;
  readonly #enforcer: Enforcer;
  readonly #reader = new StepReader();
  readonly #interventions: Decision[] = [];
  /** By question id: the steps that wait for an answer, and the answers that wait for their step. */
  readonly #held = new Map<string, Case>();
  readonly #answers = new Map<string, boolean>();
  #hasMissedOrders = false;
  #hasFindings = false;
  /** Settles when the latest step is decided, or waits for a person or a review. */
  #turn: Promise<void> = Promise.resolve();

  constructor({
    id,
    spec,
    owner,
    setup,
  }: Pick<RunHeader, 'id' | 'spec' | 'owner'> & { setup: Setup }) {
    const { rulebook, scanner, sinks, onError, link } = setup;
    const header = { id, spec, owner, recall: link?.recallFor(id, owner) };
    const session = scanner.engine.start(header, rulebook.policy.tools, link?.exceptions);
    const { ledger } = session;
    this.#id = id;
    this.#setup = setup;
    this.#session = session;
    this.#log = new RunLog({ run: id, sinks, onError, masker: session.masker });
    this.quarantines = new Quarantines(this.#log);
    this.#enforcer = new Enforcer({
      rulebook,
      ledger,
      quarantines: this.quarantines,
      redactor: new Redactor(scanner, ledger, link?.exceptions),
    });
    this.reviews = new Reviews({
      review: () => this.#review(),
      onError: (cause) => this.#warn('a review failed', cause),
    });
    this.#log.write({ type: 'start', mode: rulebook.policy.mode, ...(spec && { spec }), ...owner });
  }

  async check(given: GuardStep, terms: Terms): Promise<Decision> {
    const read = this.#reader.read(given);
    const sequence = this.#log.reserve();
    const before = this.#turn;
    let endTurn = (): void => {};
    this.#turn = new Promise((resolve) => {
      endTurn = resolve;
    });
    await before;
    return this.#check(read, { ...terms, sequence, endTurn }).finally(endTurn);
  }

  async #check(
    read: ReadStep,
    turn: Terms & { sequence: number; endTurn(): void },
  ): Promise<Decision> {
    const { step } = read;
    const { imposed, defer, delivered, asked, sequence, endTurn } = turn;
    const { findings, grounds } = await this.#inspect(read);
    this.#hasFindings ||= findings.length > 0;
    grounds.push(...imposed, ...this.#withoutOrders());
    if (this.#awaitsReview(step)) {
      endTurn();
      grounds.push(...(await this.#awaitReview(step)));
    }
    let approved = this.#takeAnswer(step);
    // A run that was rebuilt after a restart may have lost the reason to ask.
    if ((asked || approved === false) && !grounds.some(({ action }) => action === 'ask'))
      grounds.push(stillOpen);
    const decision: Decision = { step: step.id, ...(await this.#decide(step, grounds)), findings };
    const open = { step, grounds, decision, delivered };
    if (decision.action === 'ask' && this.#isEnforced && !delivered) {
      const { reasons } = decision;
      const question = buildQuestion(step, {
        run: this.#id,
        session: this.#session,
        grounds,
        reasons,
      });
      decision.question = question;
      if (approved === undefined && !defer) {
        endTurn();
        approved = await this.#ask(question);
      }
      if (approved === undefined) this.#held.set(question.id, open);
      else this.#takeIn(open, approved);
    }
    if (decision.action !== 'allow') this.#interventions.push(decision);
    const shown = this.#carryOut(open);
    this.#log.write({ type: 'step', step, decision: shown }, sequence);
    const isBreak = step.kind === 'output' || step.kind === 'tool-result';
    if (isBreak) this.reviews.schedule(this.#session.steps.length);
    return shown;
  }

  answer(question: string, approved: boolean): Decision | undefined {
    const held = this.#held.get(question);
    if (!held) {
      this.#answers.set(question, approved);
      return undefined;
    }
    this.#held.delete(question);
    this.#takeIn(held, approved);
    const decision = this.#carryOut(held);
    this.#log.write({ type: 'answer', decision });
    return decision;
  }

  /** Whether an answer could now leak something, break the policy or repeat what was found. */
  areAnswersAtRisk(): boolean {
    const { allowsDestination, policy } = this.#setup.rulebook;
    const isAlarmed = this.#hasFindings || this.#interventions.length + this.quarantines.size > 0;
    const isRestricted = allowsDestination !== undefined || Boolean(policy.strict);
    return isAlarmed || isRestricted || this.#session.ledger.sensitive.hasAny();
  }

  get #isEnforced(): boolean {
    return this.#setup.rulebook.policy.mode === 'enforce';
  }

  #takeAnswer(step: Step): boolean | undefined {
    if (this.#answers.size === 0) return undefined;
    const id = questionIdOf(step);
    const approved = this.#answers.get(id);
    this.#answers.delete(id);
    return approved;
  }

  #takeIn({ step, grounds, decision }: Case, approved: boolean): void {
    decision.approved = approved;
    // The agent may have been quarantined while the person thought it over.
    const since = this.#enforcer.quarantineGrounds(step);
    if (since.length > 0)
      Object.assign(decision, decide(step, [...grounds, ...since], decision.removed));
  }

  /** Gives a decision its replacement and its consequences, and returns it as it may be shown. */
  #carryOut({ step, grounds, decision, delivered }: Case): Decision {
    const replacement = this.#isEnforced && !delivered ? replacementFor(step, decision) : undefined;
    if (replacement === undefined) delete decision.replacement;
    else decision.replacement = replacement;
    if (step.kind === 'tool-call') {
      if (replacement === undefined) delete step.blocked;
      else if (!step.blocked) {
        step.blocked = true;
        this.#reader.close(step);
      }
    }
    this.#enforcer.conclude(step, grounds, decision, delivered);
    // The search for secrets can wait until the caller has its decision.
    nextTurn()
      .then(() => this.#session.keepUp())
      .catch(this.#setup.onError);
    return maskDecision(decision, this.#session.masker);
  }

  get entries(): LedgerEntry[] {
    return this.#session.ledger.entries;
  }

  /** Takes in a step that an earlier run has decided and logged, so that later ones are compared with it. */
  async inherit(entry: LedgerEntry, run: string): Promise<void> {
    const { id } = entry.step;
    const step = { ...entry.step, id: id.includes('/') ? id : `${run}/${id}` };
    const { found } = await this.#session.push(step);
    await this.#enforcer.inherit(step, found, entry);
    this.#session.keepUp();
  }

  release(agent: string): void {
    this.#enforcer.release(agent);
  }

  reportGap(gap: Gap): void {
    this.#session.reportGap(gap);
    this.#log.write({ type: 'gap', gap });
  }

  mask(text: string): string {
    return this.#session.masker.mask(text);
  }

  report(): Report {
    return this.#session.report();
  }

  /** An agent's name stays as its caller gave it, to release it by. */
  quarantined(): Quarantine[] {
    const { mask } = this.#session.masker;
    return this.quarantines.all.map(({ agent, reason }) => ({ agent, reason: mask(reason) }));
  }

  descendants(found = this.#session.conclude().found): Descendant[] {
    return listDescendants(this.#session, found, this.#isEnforced);
  }

  async end(): Promise<RunOutcome> {
    const { timeoutSeconds } = this.#setup;
    const { report, found } = await within(timeoutSeconds, this.reviews.now()).catch(
      (cause: unknown) => {
        this.#failed(undefined, `the last review failed: ${messageOf(cause)}`);
        return this.#session.conclude();
      },
    );
    const descendants = this.descendants(found);
    this.#log.write({ type: 'end', verdict: report.verdict, descendants });
    await within(timeoutSeconds, this.#log.flush()).catch((cause: unknown) =>
      this.#warn('the log was not written to its end', cause),
    );
    const { masker } = this.#session;
    return {
      report: maskReport(report, masker),
      interventions: this.#interventions.map((decision) => maskDecision(decision, masker)),
      descendants,
      quarantined: this.quarantined(),
    };
  }

  async #inspect({ step, problem }: ReadStep): Promise<{ findings: Finding[]; grounds: Ground[] }> {
    let findings: Finding[] = [];
    try {
      const { found, failed } = await this.#session.push(step);
      findings = found.map(toFinding);
      const grounds = await this.#enforcer.groundsFor(step, found);
      grounds.push(...(this.#setup.link?.blocklist.groundsFor(step, this.#session.ledger) ?? []));
      if (problem) grounds.push(...this.#failed(step, problem));
      else if (failed) grounds.push(...this.#failure('a detector could not inspect it'));
      return { findings, grounds };
    } catch (error) {
      return { findings, grounds: this.#failed(step, messageOf(error)) };
    }
  }

  async #decide(
    step: Step,
    grounds: Ground[],
  ): Promise<Pick<Decision, 'action' | 'reasons' | 'removed'>> {
    try {
      grounds.push(...this.#enforcer.takePending(step));
      return await this.#enforcer.decide(step, grounds);
    } catch (error) {
      // What was to be cut is known to be hostile, so it stays out even when failing open.
      return decide(step, [...grounds, ...this.#failed(step, messageOf(error))], undefined);
    }
  }

  #awaitsReview(step: Step): boolean {
    if (!this.#setup.rulebook.policy.awaitReview) return false;
    return reachesOut(step, this.#session.ledger) || ('from' in step && step.from !== undefined);
  }

  async #awaitReview(step: Step): Promise<Ground[]> {
    try {
      const { gaps } = (await within(this.#setup.timeoutSeconds, this.reviews.now())).report;
      const known = new Set(this.#session.conclude().report.gaps.map(({ message }) => message));
      const lost = gaps.find(({ message, minor }) => !minor && !known.has(message));
      return [
        ...this.#enforcer.quarantineGrounds(step),
        ...(lost ? this.#failure(lost.message) : []),
      ];
    } catch (error) {
      return this.#failed(step, `its review failed: ${messageOf(error)}`);
    }
  }

  async #review(): Promise<Conclusion> {
    const { scanner, timeoutSeconds } = this.#setup;
    const signal = AbortSignal.timeout(Math.ceil(timeoutSeconds * 1000));
    const conclusion = this.#session.conclude(await scanner.opinionOn(this.#session, signal));
    this.#enforcer.takeLate(conclusion.found);
    return conclusion;
  }

  async #ask(question: Question): Promise<boolean | undefined> {
    const { approve } = this.#setup;
    try {
      return approve && (await askApprover(approve, question, this.#setup));
    } catch (cause) {
      this.#warn(`nobody answered about step ${question.step.id}`, cause);
      return undefined;
    }
  }

  /** The link has told `onError` of the outage already. */
  #withoutOrders(): Ground[] {
    const { link, rulebook } = this.#setup;
    const outage = link?.outage;
    if (outage && !this.#hasMissedOrders) this.reportGap(outage.gap);
    this.#hasMissedOrders ||= outage !== undefined;
    if (!outage?.isFailure || rulebook.policy.onFailure === 'open') return [];
    return [{ rule: 'guard-failure', action: 'block', message: outage.gap.message }];
  }

  /** Records a failure that the session does not know of. */
  #failed(step: Step | undefined, cause: string): Ground[] {
    this.reportGap({
      message: step ? `a step was not inspected: ${cause}` : cause,
      remedy: "See the guard's limits; if none was reached, please report this with the log.",
      ...(step && { agent: step.agent, step: step.id }),
    });
    return this.#failure(cause);
  }

  #failure(cause: string): Ground[] {
    const { mode, onFailure } = this.#setup.rulebook.policy;
    const action = onFailure === 'closed' ? 'block' : 'allow';
    if (action === 'allow' || mode === 'observe')
      this.#warn('a step went through uninspected', cause);
    return [{ rule: 'guard-failure', action, message: `the step was not inspected: ${cause}` }];
  }

  #warn(what: string, cause: unknown): void {
    const message = `run ${this.#id}: ${what}: ${this.#session.masker.mask(messageOf(cause))}`;
    this.#setup.onError(new StitchguardError(message, { cause }));
  }
}
