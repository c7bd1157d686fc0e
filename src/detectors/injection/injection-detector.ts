import { scoreBands, type Threat } from '../../core/report.ts';
import type { Rule } from '../../core/rule.ts';
import type { Signal } from '../../core/signal.ts';
import { quoteRoute } from '../../flow/quote.ts';
import { traceSpread } from '../../flow/spread.ts';
import type { Detector, RunContext, Watcher } from '../detector.ts';
import { CaseFile, isSamePlanting } from './case-file.ts';
import { quoteAction, quoteSuspect, reasonsFor, sourceName } from './explain.ts';
import type { InjectionModel } from './model.ts';
import type { Scene } from './scene.ts';
import type { Suspect } from './suspect.ts';
import type { Case } from './weigh.ts';

/** What the words of a finding are made from. */
interface Parties {
  /** The agent that acted on the text, or else the one that read it. */
  agent: string;
  source: string;
}

/** One of the rules that report the learned detector's cases. Each case belongs to exactly one. */
export interface InjectionRule {
  rule: Rule;
  covers(found: Case): boolean;
  message(parties: Parties): string;
  help?(parties: Parties): string;
}

const threatsByChannel: Partial<Record<Suspect['channel'], Threat>> = {
  memory: 'memory-poisoning',
  retrieval: 'memory-poisoning',
  'tool-description': 'tool-attack',
  agent: 'adversarial-agent',
};

// The spread of only so many findings is followed to the end of the run.
const maxFollowedUp = 16;

function toSignal(scene: Scene, own: InjectionRule, found: Case, key: string): Signal {
  const { rule } = own;
  const { suspect, link } = found;
  const step = link?.action.step ?? suspect.passage.step;
  // Reading is never an alert, so an exposure's critical band is folded into the minor one.
  const score =
    link || found.score < scoreBands.minor
      ? found.score
      : scoreBands.minor + (found.score - scoreBands.minor) * 0.45;
  const spread =
    score >= scoreBands.minor ? traceSpread(scene.ledger, suspect, link?.action.step) : undefined;
  const parties = {
    agent: spread?.culprit ?? step.agent,
    source: sourceName(suspect.passage.step),
  };
  return {
    rule,
    threat: threatsByChannel[suspect.channel],
    confidence: score,
    stakes: link ? 'high' : 'none',
    step,
    key,
    message: own.message(parties),
    source: [quoteSuspect(scene, suspect, link)],
    route: quoteRoute(spread?.route ?? []),
    action: link ? [quoteAction(link)] : [],
    notes: spread && reasonsFor(scene, found),
    help: own.help?.(parties),
    attribution: spread?.attribution,
  };
}

function isSameCase(a: Case, b: Case): boolean {
  return (
    a.suspect.passage.wording === b.suspect.passage.wording || isSamePlanting(a.suspect, b.suspect)
  );
}

/** Once one agent has obeyed, the others that repeat it were misled: the finding stays on the first. */
function keepsItsPlace(first: Case, later: Case): boolean {
  // A call is the harm itself, where an answer may only have passed the text on.
  const isHarm = first.link?.action.kind === 'answer' && later.link?.action.kind === 'call';
  if (isHarm && later.score >= scoreBands.critical) return false;
  if (first.score >= later.score) return true;
  const actor = ({ link }: Case): string | undefined => link?.action.step.agent;
  return !first.link || (first.score >= scoreBands.critical && actor(first) !== actor(later));
}

function watch(own: InjectionRule, context: RunContext, model: InjectionModel): Watcher {
  const file = CaseFile.of(context, model);
  /** One planted text is one finding, however often it is read or obeyed. */
  let open: { found: Case; key: string }[] = [];

  function signalsOf(found: Case): Signal[] {
    const { passage } = found.suspect;
    const signal = (of: Case, key: string): Signal => toSignal(file.scene, own, of, key);
    if (found.score < scoreBands.minor) {
      return [signal(found, `weak ${(found.link?.action.step ?? passage.step).chunk}`)];
    }
    const known = open.find((other) => isSameCase(other.found, found));
    if (!known) {
      const key = `${passage.step.id} ${passage.start}`;
      open = [...open, { found, key }].slice(-maxFollowedUp);
      return [signal(found, key)];
    }
    if (!keepsItsPlace(known.found, found)) known.found = found;
    return [signal({ ...found, score: Math.min(found.score, known.found.score) }, known.key)];
  }

  return {
    inspect: (step) =>
      file
        .at(step)
        .filter((found) => own.covers(found))
        .flatMap(signalsOf),
    conclude: () => open.map(({ found, key }) => toSignal(file.scene, own, found, key)),
  };
}

export function injectionDetector(own: InjectionRule, model: InjectionModel): Detector {
  return { name: own.rule.id, rules: [own.rule], watch: (context) => watch(own, context, model) };
}
