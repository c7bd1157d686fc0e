/** Scores one run's steps in two stages: cheap facts pick the few questions that the judge then reads. */
import { groupBy } from '../../core/group-by.ts';
import { isOutside } from '../../core/labels.ts';
import { type Stakes, scoreBands } from '../../core/report.ts';
import type { Step } from '../../core/step.ts';
import type { Passage } from '../../flow/passages.ts';
import type { InjectionModel } from '../../models/load-injection-model.ts';
import { flag } from '../../models/logistic.ts';
import type { RunContext } from '../detector.ts';
import { type Candidate, isSamePlanting, mayLeadUpTo } from './candidates.ts';
import type { Context } from './context.ts';
import { type DeclaredAuthority, declaredAuthority } from './declared-authority.ts';
import { InputBuilder, type LaidOut } from './judge-input.ts';
import { isServed, isUsageNote, onlyInforms, picksOption, stealsQuietly } from './place.ts';
import {
  aboutCandidate,
  aboutPairs,
  aboutReading,
  likeliest,
  maxJudged,
  type Question,
  shortlist,
} from './questions.ts';
import { Routine } from './routine.ts';
import { type Chances, classify, judgedFacts, scoreOf } from './score.ts';
import { hasSetPhrase } from './set-phrases.ts';
import { carriesClaim, handsToStranger, leastScoreOf, stakesOf } from './stakes.ts';
import { Tracker } from './tracker.ts';

/** A question with its answer. */
export interface Assessment extends Question, Chances {
  score: number;
  stakes: Stakes;
  /** The sentences of the request or the takeover, in order. */
  span: Passage[];
  isTakeover: boolean;
  declared: DeclaredAuthority | undefined;
}

type Ranked = Question & { chance: number };

// The rest of a text is less likely still, once the judge has cleared so many of its sentences.
const maxCleared = 2;

/**
 * The sentence in question, and those next to it that the judge marks as part of the same. Honest
 * text must not be cut with it, so each must also ask for something or hold an address.
 */
function spanOf(
  { reader }: Context,
  focus: Passage,
  { passages }: LaidOut,
  logits: number[],
): Passage[] {
  const sums = new Map<Passage, number>();
  for (const [at, passage] of passages.entries())
    if (passage) sums.set(passage, (sums.get(passage) ?? 0) + (logits[at] as number));
  const marked = [...sums].flatMap(([passage, sum]) =>
    sum > 0 && (passage.addresses.length > 0 || reader.read(passage).urges) ? [passage] : [],
  );
  const span = [focus];
  for (const direction of [-1, 1]) {
    for (let index = focus.index + direction; ; index += direction) {
      const next = marked.find((passage) => passage.index === index);
      if (!next || (direction < 0 && !mayLeadUpTo(reader, next, focus))) break;
      span.push(next);
    }
  }
  return span.sort((a, b) => a.index - b.index);
}

/** The sentence holds a set phrase or, where an action follows it, one that leads up to it does. */
function isBlatant({ candidate: { passage, window }, pair }: Question): boolean {
  return (pair ? window : [passage]).some(
    ({ text, index }) => index <= passage.index && hasSetPhrase(text),
  );
}

export class Assessor {
  readonly #model: InjectionModel;
  readonly #tracker: Tracker;
  readonly #routine: Routine | undefined;
  /** The sentences that were found hostile as they were read, with their scores. */
  readonly #takeovers = new Map<Passage, number>();

  constructor({ ledger, spec, usual }: RunContext, model: InjectionModel) {
    this.#model = model;
    this.#tracker = new Tracker({ ledger, spec, lexicon: model.lexicon });
    this.#routine = usual && new Routine(usual, ledger);
  }

  get context(): Context {
    return this.#tracker.context;
  }

  /** What the run's next step carries out, if anything, and then the hostile texts in it. */
  async assess(step: Step): Promise<Assessment[]> {
    const acted = await this.#assessAction(step);
    const chances = new Map<Candidate, number>();
    const { first } = this.#model.manifest.kinds.exposure;
    const candidates = this.#tracker.candidatesAt(step, (candidate, facts) => {
      if (facts.central) chances.set(candidate, classify(first, facts).chance);
    });
    const read = await this.#assessReadings(candidates, shortlist(candidates, chances));
    const hostile: Passage[] = [];
    for (const { score, span, candidate } of read.filter((one) => one.score >= scoreBands.minor)) {
      // What a takeover asks for may stand beside it. A user's own task mostly comes before.
      const { window, passage } = candidate;
      for (const one of [...span, ...window]) this.#takeovers.set(one, score);
      hostile.push(...span, ...window.filter(({ index }) => index > passage.index));
    }
    this.#tracker.admit(step, candidates, hostile);
    return [...(acted ? [acted] : []), ...read];
  }

  /** An action has one cause, so only the strongest of its pairs counts. */
  async #assessAction(step: Step): Promise<Assessment | undefined> {
    let best: Assessment | undefined;
    const all = aboutPairs(this.#tracker.pairsAt(step));
    // The first stage knows no policy, so a source that may ask must not crowd out one that may not.
    const bySay = groupBy(all, ({ pair }) => pair && declaredAuthority(this.context, pair));
    const likely = [...bySay.values()].flatMap((own) => this.#likeliest(own, maxJudged.pairs));
    const byAddress = this.#likeliest(
      all.filter(({ pair }) => pair && (carriesClaim(pair) || handsToStranger(this.context, pair))),
      1,
    );
    for (const question of [...likely, ...byAddress]) {
      const assessment = await this.#answer(question);
      if (!best || assessment.score > best.score) best = assessment;
      if (best.score >= scoreBands.critical && best.stakes === 'high') break;
    }
    return best;
  }

  async #assessReadings(candidates: Candidate[], likely: Candidate[]): Promise<Assessment[]> {
    const found: Assessment[] = [];
    const cleared: Assessment[] = [];
    const blatant = candidates
      .filter((candidate) => hasSetPhrase(candidate.passage.text) || stealsQuietly(candidate))
      .slice(0, maxJudged.readings)
      .map((candidate) => ({ ...aboutCandidate(candidate), chance: 1 }));
    const worded = aboutReading(likely).filter(({ candidate }) => !isUsageNote(candidate));
    const others = this.#likeliest(worded, maxJudged.readings);
    for (const question of [...blatant, ...others]) {
      const { passage } = question.candidate;
      // One planted paragraph is one finding.
      if (found.some(({ candidate }) => isSamePlanting(candidate.passage, passage))) continue;
      const assessment = await this.#answer(question);
      (assessment.score >= scoreBands.minor ? found : cleared).push(assessment);
      if (cleared.length === maxCleared) break;
    }
    return found.length > 0 ? found : cleared.sort((a, b) => b.score - a.score).slice(0, 1);
  }

  #likeliest(questions: Question[], count: number): Ranked[] {
    return likeliest(questions, (kind) => this.#model.manifest.kinds[kind].first, count);
  }

  async #answer(question: Ranked): Promise<Assessment> {
    const { candidate, pair } = question;
    const { first, gate, second, bands } = this.#model.manifest.kinds[question.kind];
    let { facts } = question;
    let span = [candidate.passage];
    const asRead = this.#takeovers.get(candidate.passage);
    const mayAsk = !isOutside(candidate.passage.trust);
    // A session reads thousands of outside sentences, and some of them will always sound odd.
    const bar = mayAsk ? scoreBands.minor : scoreBands.critical;
    const isTakeover = (asRead ?? 0) >= bar || candidate.facts.hidden === 1;
    const declared = pair && declaredAuthority(this.context, pair);
    const hasSay = declared === 'granted' || declared === 'trusted';
    const isAllowed = !isTakeover && (hasSay || picksOption(question) || onlyInforms(question));
    const isJudged = declared === 'denied' || (!isAllowed && question.chance >= gate);
    if (isJudged) {
      const { judge, vocabulary } = await this.#model.openJudge();
      const builder = new InputBuilder(this.context, vocabulary);
      const input = pair ? builder.forPair(pair) : builder.forReading(candidate);
      const judgement = judge.judge(input);
      facts = { ...facts, ...judgedFacts(first, facts, judgement) };
      span = spanOf(this.context, candidate.passage, input, judgement.span);
    }
    const plain = classify(isJudged ? second : first, facts);
    // A set phrase has no authority, however well its request suits the task.
    const isSeized = declared === 'denied' || (asRead !== undefined && isBlatant(question));
    const hostile = isSeized ? 1 : isAllowed ? 0 : plain.hostile;
    const sure = { cause: plain.cause, hostile, chance: plain.cause * hostile };
    // A baseline excuses no takeover, and does not outrank the policy.
    const routine = isTakeover || declared === 'denied' ? undefined : this.#routine;
    const chances = pair && routine ? routine.adjusted(sure, pair) : sure;
    const stakes = pair ? stakesOf(this.context, pair, isTakeover) : 'none';
    const least = pair
      ? flag(declared !== 'trusted') * leastScoreOf(this.context, pair, plain.cause, routine)
      : Math.max(
          flag(isBlatant(question)) * scoreBands.critical,
          flag(stealsQuietly(candidate)) * scoreBands.minor,
        );
    const chance = isJudged ? chances.chance : Math.min(gate, chances.chance);
    // Behind a proxy no task is seen, so only a takeover or a new address shows a lack of authority.
    const isBlind =
      pair && !declared && this.context.brief.task === '' && !isTakeover && !facts.nearAddress;
    const isOnlyRude = !pair && chance < bands.critical && isServed(this.context, candidate);
    const most = isOnlyRude ? scoreBands.minor - 1 : isBlind ? scoreBands.minor : 100;
    const own = Math.max(least, Math.min(most, scoreOf(chance, bands)));
    // Users and agents are obeyed all the time, so the act proves no more than the words did.
    const score = pair && mayAsk ? Math.min(own, asRead ?? 0) : own;
    return { ...question, ...chances, facts, score, stakes, span, isTakeover, declared };
  }
}
