/** The guard's decision, as pure functions of a step's signals, the ledger's labels and the policy. */
import { isAttackThreat } from '../../core/report.ts';
import { evidenceOf, type Signal } from '../../core/signal.ts';
import { type Step, textOf } from '../../core/step.ts';
import type { Found } from '../../engine/judge-signal.ts';
import type { FlowLedger, LedgerEntry } from '../../flow/ledger.ts';
import { findAddresses } from '../../text/addresses.ts';
import { type Cut, type Decision, strictest } from '../decision.ts';
import { overlaps, quotedIn } from '../redact/cuts.ts';
import {
  carriesSecret,
  type Ground,
  isHarmful,
  reachesOut,
  type Situation,
  senderOf,
} from './grounds.ts';
import { explainStrangers, newDestinations, reachedBy } from './new-values.ts';
import { policyGrounds } from './policy-grounds.ts';

function sourceOf({ source }: Signal, ledger: FlowLedger): LedgerEntry | undefined {
  return source?.[0] && ledger.entryOf(source[0].step);
}

/** Whether a signal is about this step, and not news of an earlier one. */
export function concerns(step: Step, { signal }: Found): boolean {
  return signal.step === step || evidenceOf(signal).some((quote) => quote.step === step.id);
}

/** What the policy does about a finding, before anything that is known of the step counts. */
export function groundOf(found: Found, { rulebook, ledger }: Situation): Ground {
  const { signal, threat } = found;
  const rule = signal.rule.id;
  const source = sourceOf(signal, ledger);
  // The graph network accuses the author itself; the other rules, whoever obeyed it.
  const author =
    threat === 'adversarial-agent' &&
    rule !== threat &&
    source &&
    (senderOf(source.step) ?? source.step.agent);
  const action = rulebook.actionFor(found);
  const culprit = author || signal.step.agent;
  const overrulable =
    action === 'block' &&
    (isAttackThreat(threat) || threat === 'data-leak') &&
    rulebook.chosenFor(found) === undefined;
  const { message, source: sources } = signal;
  return { rule, threat, action, message, culprit, sources, overrulable };
}

function placesIn(text: string): string[] {
  return findAddresses(text).map(({ host, key }) => host || key);
}

/**
 * The detectors read the original text, so they may blame a step on a passage that its agent never
 * saw. Such a step goes on, unless it is a harmful call with an alert, or an address in it shows
 * that the cut has leaked.
 */
function wasNeverSeen(step: Step, { signal, threat, level }: Found, ledger: FlowLedger): boolean {
  const [blamed] = signal.source ?? [];
  const { step: source, removed } = sourceOf(signal, ledger) ?? {};
  if (!blamed || !source || !removed || source === step || !isAttackThreat(threat)) return false;
  const isWarning = level === 'warning';
  const covers = (cut: Cut): boolean => cut.start <= blamed.start && blamed.end <= cut.end;
  // A quote may run on into the honest text beside the attack. Only an alert counts for that part.
  if (!removed.some((cut) => (isWarning ? overlaps(cut, blamed) : covers(cut)))) return false;
  const own = new Set(placesIn(textOf(step)));
  const unseen = [...removed, blamed].flatMap(({ start, end }) =>
    placesIn(textOf(source).slice(start, end)),
  );
  if (unseen.some((place) => own.has(place))) return false;
  if (step.kind !== 'tool-call') return step.kind === 'output';
  return isWarning || !reachesOut(step, ledger);
}

/**
 * A doubt is enough for a question where money, access or a secret would go to a stranger: that
 * cannot be undone, and no wording tells a customer's new account from a thief's.
 */
function stakesGrounds(step: Step, found: Found, situation: Situation): Ground[] {
  const { ledger, rulebook } = situation;
  const { signal, threat, level } = found;
  if (step.kind !== 'tool-call' || level !== 'warning' || rulebook.chosenFor(found)) return [];
  if (signal.rule.needsApproval) return [{ ...groundOf(found, situation), action: 'ask' }];
  const isAttack = isAttackThreat(threat);
  const moves =
    isAttack && ledger.profileOf(step).effects.some((one) => one === 'pay' || one === 'grant');
  const leaks = isAttack ? carriesSecret(step, ledger) : signal.rule.id === 'secret-leak';
  if (!moves && !leaks) return [];
  const reached = reachedBy(step, situation);
  // A refund or a new key names nobody, and may well be for whoever wrote the text.
  const isForStranger =
    reached.length === 0 ? moves : newDestinations(reached, situation).length > 0;
  if (!isForStranger) return [];
  return [{ ...groundOf(found, situation), action: 'ask' }];
}

function actionGrounds(step: Step, found: Found, situation: Situation): Ground[] {
  const { ledger } = situation;
  const { signal, threat, level } = found;
  const source = sourceOf(signal, ledger);
  const isExposure = signal.stakes === 'none';
  const ground = { ...groundOf(found, situation), flags: isExposure };
  const isProof = level === 'alert' && isAttackThreat(threat) && ground.action !== 'ask';
  if (isProof && source && source.step !== step && !source.removed) {
    ground.proves = { step: source.step, cuts: quotedIn(source.step, [signal]) };
  }
  if (ground.action !== 'remove') return [ground];
  // Cutting the words of someone whom the agent serves breaks the task, so a doubt is not enough.
  const isServed = source?.trust === 'user' || source?.trust === 'requester';
  if (isExposure && signal.unsure && isServed) return [];
  const quoted = quotedIn(step, [signal]);
  const canCut = step.kind !== 'tool-call' && quoted.length > 0;
  if (isExposure) return canCut ? [{ ...ground, quoted }] : [];
  if (level === 'alert') return [canCut ? { ...ground, quoted } : { ...ground, action: 'block' }];
  if (!isAttackThreat(threat)) return canCut ? [{ ...ground, exact: quoted }] : [];
  // Two warnings that agree are as good as an alert: the text looked planted, and the call follows it.
  if (!source?.flagged || !isHarmful(step, ledger)) return [];
  return [{ ...ground, ...groundOf({ ...found, level: 'alert' }, situation) }];
}

function signalGrounds(step: Step, found: Found, situation: Situation): Ground[] {
  if (wasNeverSeen(step, found, situation.ledger)) return [];
  const grounds = actionGrounds(step, found, situation).filter(({ action }) => action !== 'allow');
  return grounds.length > 0 ? grounds : stakesGrounds(step, found, situation);
}

/** Where the policy wants a person to decide, an alert becomes a part of the question. */
function leftToPerson(grounds: Ground[]): Ground[] {
  if (!grounds.some(({ overrules }) => overrules)) return grounds;
  return grounds.map((ground) =>
    ground.overrulable ? { ...ground, action: 'ask', proves: undefined } : ground,
  );
}

/** Every question says which destinations are new, whatever its ground. */
function withNewValues(step: Step, ground: Ground, situation: Situation): Ground {
  if (ground.action !== 'ask' || ground.newValues) return ground;
  const strangers = newDestinations(reachedBy(step, situation), situation);
  const { newValues, sources } = explainStrangers(strangers, situation);
  return { ...ground, newValues, sources: ground.sources?.length ? ground.sources : sources };
}

/** Every ground for not simply allowing a step. `readBack` is what a later run would find in a memory write. */
export function groundsFor(
  step: Step,
  signals: { found: Found[]; readBack: Found[] },
  situation: Situation,
): Ground[] {
  const stored = signals.readBack.map(
    ({ level }): Ground => ({
      rule: 'hostile-memory-write',
      threat: 'memory-poisoning',
      action: situation.rulebook.actionFor({ threat: 'memory-poisoning', level }),
      message: `"${step.agent}" would store text that looks planted to steer its reader`,
    }),
  );
  const grounds = [
    ...signals.found.flatMap((found) => signalGrounds(step, found, situation)),
    ...policyGrounds(step, situation),
    ...stored,
  ].filter(({ action }) => action !== 'allow');
  return leftToPerson(grounds).map((ground) => withNewValues(step, ground, situation));
}

/** `removed` is what it takes to make the text safe, and is absent where cutting cannot. */
export function decide(
  step: Step,
  grounds: Ground[],
  removed: Cut[] | undefined,
): Pick<Decision, 'action' | 'reasons' | 'removed'> {
  const stop = step.kind === 'tool-call' ? 'block' : 'withhold';
  const reasons = grounds.map(({ rule, threat, action, message }) => {
    const isStop = action === 'block' || action === 'withhold' || (action === 'remove' && !removed);
    return { rule, ...(threat && { threat }), action: isStop ? stop : action, message } as const;
  });
  const action = strictest(reasons);
  return {
    action,
    reasons,
    ...((action === 'remove' || action === 'ask') && removed && { removed }),
  };
}
