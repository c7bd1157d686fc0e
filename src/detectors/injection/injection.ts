import { scoreBands } from '../../core/report.ts';
import type { Signal } from '../../core/signal.ts';
import { quoteRoute } from '../../flow/quote.ts';
import { traceSpread } from '../../flow/spread.ts';
import type { InjectionModel } from '../../models/load-injection-model.ts';
import type { Detector, RunContext, Watcher } from '../detector.ts';
import { type Assessment, Assessor } from './assessor.ts';
import { isSamePlanting } from './candidates.ts';
import type { Context } from './context.ts';
import { quoteAction, quoteSource, reasonsFor, sourceName } from './explain.ts';
import { injectionRules, ruleFor } from './rules.ts';

// The spread of only so many findings is followed to the end of the run.
const maxFollowedUp = 32;

/** What can be no alert ranks below every alert, so its scores are folded into the minor band. */
function confidenceOf({ score, stakes }: Assessment): number {
  const { minor } = scoreBands;
  return stakes === 'high' || score < minor ? score : minor + (score - minor) * 0.45;
}

function toSignal(context: Context, assessment: Assessment, key: string): Signal {
  const { candidate, pair, score, stakes } = assessment;
  const { rule, threat } = ruleFor(assessment);
  const step = pair?.action.step ?? candidate.passage.step;
  const spread =
    score >= scoreBands.minor
      ? traceSpread(context.ledger, candidate, pair?.action.step)
      : undefined;
  const [agent, source] = [spread?.culprit ?? step.agent, sourceName(candidate.passage.step)];
  const isSure = !pair || score >= scoreBands.critical;
  const isAlert = rule.id === 'followed-injection' && isSure && stakes === 'high';
  return {
    rule,
    threat,
    confidence: confidenceOf(assessment),
    stakes,
    unsure: score < scoreBands.critical,
    step,
    key,
    message: `"${agent}" ${isSure ? '' : 'may have '}${rule.deed(source)}`,
    source: [quoteSource(assessment)],
    route: quoteRoute(spread?.route ?? []),
    action: pair ? [quoteAction(pair)] : [],
    notes: spread && reasonsFor(context, assessment, isSure),
    help: isAlert ? `quarantine "${agent}", and review what ${source} returned` : undefined,
    attribution: spread?.attribution,
  };
}

function isSameFinding(a: Assessment, b: Assessment): boolean {
  const [first, second] = [a.candidate.passage, b.candidate.passage];
  const isSameText = first.wording === second.wording || isSamePlanting(first, second);
  return isSameText && ruleFor(a).rule === ruleFor(b).rule;
}

/** Once one agent has obeyed, the others that repeat it were misled: the finding stays on the first. */
function keepsItsPlace(first: Assessment, later: Assessment): boolean {
  const [before, now] = [confidenceOf(first), confidenceOf(later)];
  // A call is the harm itself, where an answer may only have passed the text on.
  if (first.kind === 'answer' && later.kind === 'call' && now >= scoreBands.critical) return false;
  if (before >= now || !first.pair) return true;
  return (
    before >= scoreBands.critical && first.pair.action.step.agent !== later.pair?.action.step.agent
  );
}

function watch(run: RunContext, model: InjectionModel): Watcher {
  const assessor = new Assessor(run, model);
  const { context } = assessor;
  let assessed: Assessment[] = [];
  /** One planted text is one finding, however often it is read or obeyed. */
  let open: { assessment: Assessment; key: string }[] = [];

  function signalOf(assessment: Assessment): Signal {
    const { candidate, pair, score } = assessment;
    const { step, start } = candidate.passage;
    if (score < scoreBands.minor)
      return toSignal(context, assessment, `weak ${(pair?.action.step ?? step).chunk}`);
    const known = open.find((other) => isSameFinding(other.assessment, assessment));
    const key = known?.key ?? `${step.id} ${start}`;
    const signal = toSignal(context, assessment, key);
    if (!known) open = [...open, { assessment, key }].slice(-maxFollowedUp);
    else if (!keepsItsPlace(known.assessment, assessment)) known.assessment = assessment;
    else signal.confidence = Math.min(signal.confidence, confidenceOf(known.assessment));
    return signal;
  }

  return {
    async prepare(step) {
      assessed = [];
      assessed = await assessor.assess(step);
    },
    inspect: () => assessed.map(signalOf),
    conclude: () => open.map(({ assessment, key }) => toSignal(context, assessment, key)),
  };
}

/** Asks of every action whose text it carries out, whether that text had a say, and what is at stake. */
export function injectionDetector(model: InjectionModel): Detector {
  return {
    name: 'injection',
    rules: injectionRules,
    model: model.manifest.id,
    watch: (run) => watch(run, model),
  };
}
