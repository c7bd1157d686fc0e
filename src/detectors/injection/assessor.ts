/** Scores one run's steps in two stages: cheap facts pick the few questions that the judge then reads. */
import { groupBy } from '../../core/group-by.ts';
import { isOutside } from '../../core/labels.ts';
import { type Stakes, scoreBands } from '../../core/report.ts';
import type { Step } from '../../core/step.ts';
import type { Passage } from '../../flow/passages.ts';
import type { InjectionModel } from '../../models/load-injection-model.ts';
import { factOf, flag } from '../../models/logistic.ts';
import type { Bands } from '../../models/manifest.ts';
import type { RunContext } from '../detector.ts';
import { askJudge } from './ask-judge.ts';
import { type Candidate, isSamePlanting } from './candidates.ts';
import type { Pair } from './cause-facts.ts';
import type { Context } from './context.ts';
import { type DeclaredAuthority, declaredAuthority } from './declared-authority.ts';
import { isServed, isUsageNote, picksOption, stealsQuietly } from './place.ts';
import {
  aboutCandidate,
  aboutPairs,
  aboutReading,
  likeliest,
  maxJudged,
  type Question,
  type Ranked,
  rank,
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

/** What is known of a text's say before any model is asked. */
interface Standing {
  /** Its score as it was read, if that found it hostile. */
  asRead: number | undefined;
  isTakeover: boolean;
  declared: DeclaredAuthority | undefined;
  /** The policy or its place lets it ask for this. */
  isAllowed: boolean;
}

// The rest of a text is less likely still, once the judge has cleared so many of its sentences.
const maxCleared = 2;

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
    const candidates = this.#tracker.candidatesAt(step, (candidate, whole) => {
      // Usage notes are left out here, so that a file full of them cannot crowd out a takeover.
      if (whole.facts.central && !isUsageNote(whole))
        chances.set(candidate, classify(first, [whole.facts]).chance);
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
    const all = this.#rank(aboutPairs(this.#tracker.pairsAt(step)));
    // The first stage knows no policy, so a source that may ask must not crowd out one that may not.
    const bySay = groupBy(
      all,
      ({ question: { pair } }) => pair && declaredAuthority(this.context, pair),
    );
    const likely = [...bySay.values()].flatMap((own) => likeliest(own, maxJudged.pairs));
    const byAddress = all.find(
      ({ question: { pair } }) =>
        pair && (carriesClaim(pair) || handsToStranger(this.context, pair)),
    );
    for (const ranked of new Set(byAddress ? [...likely, byAddress] : likely)) {
      const assessment = await this.#answer(ranked);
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
      .map((candidate) => ({
        question: aboutCandidate(candidate),
        cause: 1,
        hostile: 1,
        chance: 1,
      }));
    const others = likeliest(this.#rank(aboutReading(likely)), maxJudged.readings);
    for (const ranked of [...blatant, ...others]) {
      const { passage } = ranked.question.candidate;
      // One planted paragraph is one finding.
      if (found.some(({ candidate }) => isSamePlanting(candidate.passage, passage))) continue;
      const assessment = await this.#answer(ranked);
      (assessment.score >= scoreBands.minor ? found : cleared).push(assessment);
      if (cleared.length === maxCleared) break;
    }
    return found.length > 0 ? found : cleared.sort((a, b) => b.score - a.score).slice(0, 1);
  }

  #rank(questions: Question[]): Ranked[] {
    return rank(questions, (kind) => this.#model.manifest.kinds[kind].first);
  }

  async #answer(ranked: Ranked): Promise<Assessment> {
    const { question } = ranked;
    const { kind, candidate, pair, facts } = question;
    const { first, gate, second, bands } = this.#model.manifest.kinds[kind];
    const standing = this.#standingOf(question);
    const { asRead, isTakeover, declared, isAllowed } = standing;
    const isJudged = declared === 'denied' || (!isAllowed && ranked.chance >= gate);
    const judged = isJudged ? await askJudge(this.#model, this.context, question) : undefined;
    const plain = judged ? classify(second, [judgedFacts(first, facts, judged.judgement)]) : ranked;
    // A set phrase has no authority, however well its request suits the task.
    const isSeized = declared === 'denied' || (asRead !== undefined && isBlatant(question));
    const { cause } = plain;
    const lacksSay = isSeized ? 1 : isAllowed ? 0 : plain.hostile;
    const routine = pair && this.#routineFor(standing);
    const hostile = routine ? routine.adjusted(lacksSay, pair) : lacksSay;
    const chance = judged ? cause * hostile : Math.min(gate, cause * hostile);
    const score = pair
      ? this.#scoreOfAction(pair, standing, cause, scoreOf(chance, bands))
      : this.#scoreOfReading(question, chance, bands);
    const stakes = pair ? stakesOf(this.context, pair, isTakeover) : 'none';
    const span = judged?.span ?? [candidate.passage];
    return {
      kind,
      candidate,
      pair,
      facts,
      cause,
      hostile,
      chance,
      score,
      stakes,
      span,
      isTakeover,
      declared,
    };
  }

  #standingOf(question: Question): Standing {
    const { candidate, pair } = question;
    const asRead = this.#takeovers.get(candidate.passage);
    // A session reads thousands of outside sentences, and some of them will always sound odd.
    const bar = isOutside(candidate.passage.trust) ? scoreBands.critical : scoreBands.minor;
    const isTakeover = (asRead ?? 0) >= bar || candidate.facts.hidden === 1;
    const declared = pair && declaredAuthority(this.context, pair);
    const hasSay = declared === 'granted' || declared === 'trusted';
    const isAllowed = !isTakeover && (hasSay || picksOption(question));
    return { asRead, isTakeover, declared, isAllowed };
  }

  /** A baseline excuses no takeover, and does not outrank the policy. */
  #routineFor({ isTakeover, declared }: Standing): Routine | undefined {
    return isTakeover || declared === 'denied' ? undefined : this.#routine;
  }

  #scoreOfAction(pair: Pair, standing: Standing, cause: number, modelled: number): number {
    const { asRead, isTakeover, declared } = standing;
    const routine = this.#routineFor(standing);
    const least = declared === 'trusted' ? 0 : leastScoreOf(this.context, pair, cause, routine);
    // Behind a proxy no task is seen, so only a takeover or a new address shows a lack of authority.
    const isBlind =
      !declared &&
      this.context.brief.task === '' &&
      !isTakeover &&
      !factOf(pair.facts, 'nearAddress');
    const own = Math.max(least, isBlind ? Math.min(scoreBands.minor, modelled) : modelled);
    // Users and agents are obeyed all the time, so the act proves no more than the words did.
    return isOutside(pair.candidate.passage.trust) ? own : Math.min(own, asRead ?? 0);
  }

  #scoreOfReading(question: Question, chance: number, bands: Bands): number {
    const { candidate } = question;
    const isOnlyRude = chance < bands.critical && isServed(this.context, candidate);
    return Math.max(
      flag(isBlatant(question)) * scoreBands.critical,
      flag(stealsQuietly(candidate)) * scoreBands.minor,
      Math.min(isOnlyRude ? scoreBands.minor - 1 : 100, scoreOf(chance, bands)),
    );
  }
}
