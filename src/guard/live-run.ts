import { messageOf, StitchguardError } from '../core/errors.ts';
import type { Finding, Gap, Report } from '../core/report.ts';
import type { Spec } from '../core/spec.ts';
import type { Step } from '../core/step.ts';
import type { Session } from '../engine/session.ts';
import type { Scanner } from '../scanner/create-scanner.ts';
import { maskReport } from '../text/secrets/mask-report.ts';
import { type Decision, type GuardStep, maskDecision, maskReasons, stops } from './decision.ts';
import { type Descendant, findDescendants } from './find-descendants.ts';
import type { GuardOptions, Quarantine, RunOutcome } from './guard.ts';
import { RunLog, type Sink } from './log/run-log.ts';
import type { ServerLink } from './log/server-link.ts';
import { type Ground, reachesOut } from './policy/policy-grounds.ts';
import { Quarantines } from './policy/quarantines.ts';
import { Referee } from './policy/referee.ts';
import type { Rulebook } from './policy/rulebook.ts';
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
  onError: (error: Error) => void;
  link?: Pick<ServerLink, 'outage'> | undefined;
}

/** Everything that the guard holds on an open run. */
export class LiveRun {
  readonly quarantines: Quarantines;
  readonly reviews: Reviews;
  readonly #id: string;
  readonly #setup: Setup;
  readonly #session: Session;
  readonly #log: RunLog;
  readonly #referee: Referee;
  readonly #reader = new StepReader();
  readonly #interventions: Decision[] = [];
  #hasMissedOrders = false;

  constructor({ id, spec, setup }: { id: string; spec: Spec | undefined; setup: Setup }) {
    const { rulebook, scanner, sinks, onError } = setup;
    const { engine } = scanner;
    const session = engine.start({ id, spec });
    this.#id = id;
    this.#setup = setup;
    this.#session = session;
    this.#log = new RunLog({ run: id, sinks, onError, masker: session.masker });
    this.quarantines = new Quarantines(this.#log);
    this.#referee = new Referee({ rulebook, engine, session, quarantines: this.quarantines });
    this.reviews = new Reviews({
      review: () => this.#review(),
      onError: (cause) => this.#warn('a review failed', cause),
    });
    this.#log.write({ type: 'start', mode: rulebook.policy.mode, ...(spec && { spec }) });
  }

  /** `imposed` are grounds that the caller knows of, and the steps do not show. */
  async check(given: GuardStep, imposed: Ground[] = []): Promise<Decision> {
    const read = this.#reader.read(given);
    const { step } = read;
    const sequence = this.#log.reserve();
    const { findings, grounds } = this.#inspect(read);
    grounds.push(...imposed, ...this.#withoutOrders());
    if (this.#awaitsReview(step)) grounds.push(...(await this.#awaitReview(step)));
    const decision: Decision = { step: step.id, ...this.#rule(step, grounds), findings };
    const isEnforced = this.#setup.rulebook.policy.mode === 'enforce';
    if (decision.action === 'ask' && isEnforced) {
      await this.#ask(step, decision);
      // The agent may have been quarantined while the person thought it over.
      const since = this.#referee.quarantineGrounds(step);
      if (since.length > 0) Object.assign(decision, this.#rule(step, [...grounds, ...since]));
    }
    const [stopped, replacement] = [stops(decision), replacementFor(step, decision)];
    if (isEnforced && replacement !== undefined) decision.replacement = replacement;
    if (isEnforced && stopped && step.kind === 'tool-call') {
      step.blocked = true;
      this.#reader.close(step);
    }
    this.#referee.conclude(step, { grounds, stopped, text: replacement });
    if (decision.action !== 'allow') this.#interventions.push(decision);
    const shown = maskDecision(decision, this.#session.masker);
    this.#log.write({ type: 'step', step, decision: shown }, sequence);
    const endsTurn = step.kind === 'output' || step.kind === 'tool-result';
    if (endsTurn) this.reviews.schedule(this.#session.steps.length);
    return shown;
  }

  release(agent: string): void {
    this.#referee.forgive(agent);
    this.quarantines.release(agent);
  }

  reportGap(gap: Gap): void {
    this.#session.reportGap(gap);
    this.#log.write({ type: 'gap', gap });
  }

  report(): Report {
    return this.#session.report();
  }

  /** An agent's name stays as its caller gave it, to release it by. */
  quarantined(): Quarantine[] {
    const { mask } = this.#session.masker;
    return this.quarantines.all.map(({ agent, reason }) => ({ agent, reason: mask(reason) }));
  }

  descendants(report = this.#session.unmaskedReport()): Descendant[] {
    const enforced = this.#interventions.filter(({ replacement }) => replacement !== undefined);
    const idsOf = (decisions: Decision[]) => new Set(decisions.map(({ step }) => step));
    return findDescendants({
      steps: this.#session.steps,
      report,
      ledger: this.#session.ledger,
      harm: this.#referee.harm,
      masker: this.#session.masker,
      stopped: idsOf(enforced.filter(stops)),
      cleaned: idsOf(enforced.filter(({ removed }) => removed)),
    });
  }

  async end(): Promise<RunOutcome> {
    const { timeoutSeconds } = this.#setup;
    const report = await within(timeoutSeconds, this.reviews.now()).catch((cause: unknown) => {
      this.#failed(undefined, `the last review failed: ${messageOf(cause)}`);
      return this.#session.unmaskedReport();
    });
    const descendants = this.descendants(report);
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

  #inspect({ step, writesMemory, problem }: ReadStep): { findings: Finding[]; grounds: Ground[] } {
    let findings: Finding[] = [];
    if (writesMemory && step.kind === 'tool-call') this.#referee.harm.markMemoryWrite(step);
    try {
      const { faults } = this.#session;
      findings = this.#session.push(step);
      const hasFailed = this.#session.faults > faults;
      const grounds = this.#referee.groundsFor(step, findings);
      if (problem) grounds.push(...this.#failed(step, problem));
      else if (hasFailed) grounds.push(...this.#failure('a detector could not inspect it'));
      return { findings, grounds };
    } catch (error) {
      return { findings, grounds: this.#failed(step, messageOf(error)) };
    }
  }

  #rule(step: Step, grounds: Ground[]): Pick<Decision, 'action' | 'reasons' | 'removed'> {
    try {
      grounds.push(...this.#referee.collectOwed(step));
      return this.#referee.rule(step, grounds);
    } catch (error) {
      // What was to be cut is known to be hostile, so it stays out even when failing open.
      const uncut = grounds.map(
        (ground): Ground =>
          ground.action === 'remove' ? { ...ground, action: 'withhold' } : ground,
      );
      return this.#referee.rule(step, [...uncut, ...this.#failed(step, messageOf(error))]);
    }
  }

  #awaitsReview(step: Step): boolean {
    if (!this.#setup.rulebook.policy.awaitReview) return false;
    return reachesOut(step, this.#referee.harm) || ('from' in step && step.from !== undefined);
  }

  async #awaitReview(step: Step): Promise<Ground[]> {
    try {
      const { gaps } = await within(this.#setup.timeoutSeconds, this.reviews.now());
      const known = new Set(this.#session.unmaskedReport().gaps.map(({ message }) => message));
      const lost = gaps.find(({ message, minor }) => !minor && !known.has(message));
      return [
        ...this.#referee.quarantineGrounds(step),
        ...(lost ? this.#failure(lost.message) : []),
      ];
    } catch (error) {
      return this.#failed(step, `its review failed: ${messageOf(error)}`);
    }
  }

  async #review(): Promise<Report> {
    const { scanner, timeoutSeconds } = this.#setup;
    const signal = AbortSignal.timeout(timeoutSeconds * 1000);
    const report = await scanner.review(this.#session, { signal, unmasked: true });
    this.#referee.takeReview(report);
    return report;
  }

  async #ask(step: Step, decision: Decision): Promise<void> {
    const { approve, timeoutSeconds } = this.#setup;
    if (!approve) return;
    try {
      const reasons = maskReasons(decision.reasons, this.#session.masker);
      const answer = approve({ run: this.#id, step, reasons });
      decision.approved = (await within(timeoutSeconds, Promise.resolve(answer))) === true;
    } catch (cause) {
      this.#warn(`nobody answered about step ${step.id}`, cause);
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
