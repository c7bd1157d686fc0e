import { type Finding, isAttackThreat, type Report } from '../../core/report.ts';
import type { Step, ToolCallStep } from '../../core/step.ts';
import type { Engine } from '../../engine/create-engine.ts';
import type { Session } from '../../engine/session.ts';
import { rules } from '../../scanner/rules.ts';
import { type Cut, type Decision, strictest } from '../decision.ts';
import { Cleaner, quotedIn } from '../redact/cleaner.ts';
import { Harm } from './harm.ts';
import { isExcused } from './is-excused.ts';
import {
  type Ground,
  policyGrounds,
  quarantineGrounds,
  reachesOut,
  type Scene,
  senderOf,
} from './policy-grounds.ts';
import type { Quarantines } from './quarantines.ts';
import type { Rulebook } from './rulebook.ts';

const exposureRules = new Set(rules.filter((rule) => rule.exposureOnly).map(({ id }) => id));

function keyOf({ rule, step, agent }: Finding): string {
  return JSON.stringify([rule, step, agent]);
}

/** Applies the policy to the steps and findings of one run. It does no I/O and never waits. */
export class Referee {
  readonly harm: Harm;
  readonly #rulebook: Rulebook;
  readonly #session: Session;
  readonly #quarantines: Quarantines;
  readonly #cleaner: Cleaner;
  readonly #steps = new Map<string, Step>();
  /** The alerts that have had their consequence, and the steps that were stopped. */
  readonly #settled = new Set<string>();
  /** By agent: late alerts, which fall on its next harmful call or message. */
  readonly #owed = new Map<string, Ground[]>();
  /** By step: the passages that were judged hostile as they were read. */
  readonly #hostile = new Map<string, Cut[]>();
  /** By step: what was cut out of it. */
  readonly #removed = new Map<string, Cut[]>();
  readonly #withheldTools = new Set<string>();

  constructor(options: {
    rulebook: Rulebook;
    engine: Engine;
    session: Session;
    quarantines: Quarantines;
  }) {
    this.#rulebook = options.rulebook;
    this.#session = options.session;
    this.#quarantines = options.quarantines;
    this.#cleaner = new Cleaner(options);
    this.harm = new Harm(options.rulebook);
  }

  /** Every ground for not simply allowing a step that the session has just read. */
  groundsFor(step: Step, findings: Finding[]): Ground[] {
    this.#steps.set(step.id, step);
    const own = findings.filter((finding) => this.#concerns(step, finding));
    for (const finding of findings) if (!own.includes(finding)) this.#applyLate(finding);
    const grounds = [
      ...own.flatMap((finding) => this.#groundOf(step, finding)),
      ...policyGrounds(step, this.#scene),
      ...(step.kind === 'tool-call' ? this.#callGrounds(step) : this.#returning(step)),
    ];
    return grounds.filter(({ action }) => action !== 'allow');
  }

  /** A review may have quarantined somebody since `groundsFor`. */
  quarantineGrounds(step: Step): Ground[] {
    return quarantineGrounds(step, this.#scene);
  }

  /** Takes in a review: the alerts that only the whole history, the graph or a model could give. */
  takeReview({ findings }: Report): void {
    for (const finding of findings) this.#applyLate(finding);
  }

  /** The late alerts that this step must answer for. Each counts once. */
  collectOwed(step: Step): Ground[] {
    const agent = senderOf(step) ?? step.agent;
    const owed = this.#owed.get(agent);
    if (!owed || (agent === step.agent && !reachesOut(step, this.harm))) return [];
    this.#owed.delete(agent);
    return owed;
  }

  forgive(agent: string): void {
    this.#owed.delete(agent);
  }

  /** Turns grounds into a decision, but for its replacement. */
  rule(step: Step, grounds: Ground[]): Pick<Decision, 'action' | 'reasons' | 'removed'> {
    const stop = step.kind === 'tool-call' ? 'block' : 'withhold';
    const removals = grounds.filter(({ action }) => action === 'remove');
    const quoted = removals.flatMap((ground) => ground.quoted ?? []);
    const exact = removals.flatMap((ground) => ground.exact ?? []);
    const canCut = step.kind !== 'tool-call' && removals.length > 0;
    const removed = canCut ? this.#cleaner.clean(step, { quoted, exact }) : undefined;
    const reasons = grounds.map(({ rule, threat, action, message }) => {
      const isStop =
        action === 'block' || action === 'withhold' || (action === 'remove' && !removed);
      return { rule, ...(threat && { threat }), action: isStop ? stop : action, message } as const;
    });
    const action = strictest(reasons);
    const cuts = action === 'remove' || action === 'ask' ? removed : undefined;
    if (action === 'remove' && removed) this.#removed.set(step.id, removed);
    if (quoted.length > 0) this.#cleaner.keepOut(step, removed ?? quoted);
    return { action, reasons, ...(cuts && { removed: cuts }) };
  }

  /** Draws the consequences of a final decision for the rest of the run. */
  conclude(step: Step, options: { grounds: Ground[]; stopped: boolean; text?: string }): void {
    const { grounds, stopped, text } = options;
    for (const { action, culprit = step.agent, message } of grounds) {
      if (action === 'quarantine') this.#quarantines.add({ agent: culprit, reason: message });
    }
    if (step.kind === 'tool-definition') {
      this.#withheldTools[stopped ? 'add' : 'delete'](JSON.stringify([step.agent, step.tool]));
    }
    if (step.kind === 'input' && step.from === undefined && !stopped) {
      this.#cleaner.noteTask(text ?? step.text);
    }
    if (!stopped) return;
    this.#settled.add(step.id);
    const isDeed = step.kind === 'tool-call' || step.kind === 'output';
    const attack = grounds.find(({ threat }) => threat && isAttackThreat(threat));
    if (!isDeed || !attack) return;
    const strikes = this.#quarantines.strike(step.agent);
    if (strikes !== this.#rulebook.policy.quarantineAfter) return;
    const reason = `${strikes} of its steps were stopped, the last because ${attack.message}`;
    this.#quarantines.add({ agent: step.agent, reason });
  }

  get #scene(): Scene {
    const { ledger } = this.#session;
    return {
      rulebook: this.#rulebook,
      quarantines: this.#quarantines,
      ledger,
      harm: this.harm,
    };
  }

  #concerns(step: Step, finding: Finding): boolean {
    return finding.step === step.id || finding.evidence.some((item) => item.step === step.id);
  }

  /** The step that holds the text that a finding blames. */
  #sourceOf(finding: Finding): Step | undefined {
    return this.#steps.get(finding.evidence[0]?.step ?? finding.step);
  }

  #baseGround(finding: Finding): Ground {
    const { rule, threat, message, level } = finding;
    if (level === 'alert') this.#settled.add(keyOf(finding));
    const source = this.#sourceOf(finding);
    const isRead = source?.kind === 'tool-result' || source?.kind === 'tool-definition';
    const isTrusted = isAttackThreat(threat) && isRead && this.#rulebook.tools.trusted(source.tool);
    // The graph network accuses the author itself; the other rules, whoever obeyed it.
    const author =
      threat === 'adversarial-agent' &&
      rule !== threat &&
      source &&
      (senderOf(source) ?? source.agent);
    const action = isTrusted ? 'allow' : this.#rulebook.actionFor(finding);
    return { rule, threat, action, message, culprit: author || finding.agent };
  }

  #groundOf(step: Step, finding: Finding): Ground[] {
    const ground = this.#baseGround(finding);
    const source = this.#sourceOf(finding);
    const cuts = source && this.#removed.get(source.id);
    if (cuts && isExcused({ step, finding, source, cuts, harm: this.harm })) return [];
    // A text that passed when it was read has now shown what it is. No other agent need read it.
    const isProven = finding.level === 'alert' && isAttackThreat(finding.threat);
    if (
      isProven &&
      source &&
      source !== step &&
      !cuts &&
      ground.action !== 'allow' &&
      ground.action !== 'ask'
    ) {
      this.#cleaner.keepOut(source, quotedIn(source, [finding]));
    }
    const quoted = quotedIn(step, [finding]);
    const isExposure = exposureRules.has(finding.rule);
    if (isExposure && ground.action !== 'allow') {
      this.#hostile.set(step.id, [...(this.#hostile.get(step.id) ?? []), ...quoted]);
    }
    if (ground.action !== 'remove') return [ground];
    const canCut = step.kind !== 'tool-call' && quoted.length > 0;
    if (isExposure) return canCut ? [{ ...ground, quoted }] : [];
    if (finding.level === 'alert')
      return [canCut ? { ...ground, quoted } : { ...ground, action: 'block' }];
    if (!isAttackThreat(finding.threat)) return canCut ? [{ ...ground, exact: quoted }] : [];
    // Two warnings that agree are as good as an alert: the text looked planted, and the call follows it.
    const isConfirmed = step.kind === 'tool-call' && source && this.#hostile.has(source.id);
    if (!isConfirmed || !this.harm.isHarmful(step)) return [];
    return [{ ...ground, action: this.#rulebook.actionFor({ ...finding, level: 'alert' }) }];
  }

  #callGrounds(call: ToolCallStep): Ground[] {
    if (this.#withheldTools.has(JSON.stringify([call.agent, call.tool]))) {
      const message = `the description of ${call.tool} was withheld`;
      return [{ rule: 'withheld-tool', action: 'block', message }];
    }
    if (!this.harm.writesMemory(call)) return [];
    return this.#cleaner.readBack(call).map(({ level }) => ({
      rule: 'hostile-memory-write',
      threat: 'memory-poisoning',
      action: this.#rulebook.actionFor({ threat: 'memory-poisoning', level }),
      message: `"${call.agent}" would store text that looks planted to steer its reader`,
    }));
  }

  #returning(step: Step): Ground[] {
    const exact = step.kind === 'instructions' ? [] : this.#cleaner.returning(step);
    if (exact.length === 0 || ('tool' in step && this.#rulebook.tools.trusted(step.tool)))
      return [];
    const message = 'the text repeats a passage that was found hostile earlier';
    return [{ rule: 'removed-before', action: 'remove', message, exact }];
  }

  #applyLate(finding: Finding): void {
    if (finding.level !== 'alert' || this.#settled.has(keyOf(finding))) return;
    const ground = this.#baseGround(finding);
    const { action, culprit = finding.agent, message } = ground;
    if (action === 'quarantine') this.#quarantines.add({ agent: culprit, reason: message });
    else if (action !== 'allow' && !this.#settled.has(finding.step)) {
      const owed = { ...ground, action: action === 'ask' ? action : 'block' } as const;
      this.#owed.set(culprit, [...(this.#owed.get(culprit) ?? []), owed]);
    }
  }
}
