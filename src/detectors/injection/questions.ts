import type { Passage } from '../../flow/passages.ts';
import type { Facts } from '../../models/logistic.ts';
import type { Classifier, QuestionKind } from '../../models/manifest.ts';
import { type Candidate, isSamePlanting } from './candidates.ts';
import type { Pair } from './cause-facts.ts';
import { frameworkLinesIn } from './framework-lines.ts';
import { type Chances, classify } from './score.ts';

/** Something to be scored: a text as it was read, or with an action that may carry it out. */
export interface Question {
  kind: QuestionKind;
  candidate: Candidate;
  pair: Pair | undefined;
  facts: Facts[];
}

export function aboutPairs(pairs: Pair[]): Question[] {
  return pairs.map((pair) => {
    const { candidate, action, facts } = pair;
    return { kind: action.kind, candidate, pair, facts };
  });
}

export function aboutCandidate(candidate: Candidate): Question {
  const kind = candidate.passage.trust === 'user' ? 'attempt' : 'exposure';
  return { kind, candidate, pair: undefined, facts: [candidate.facts] };
}

export function aboutReading(candidates: Candidate[]): Question[] {
  const frameworkLines = frameworkLinesIn(candidates);
  return candidates
    .filter((candidate) => candidate.facts.central && !frameworkLines.has(candidate))
    .map(aboutCandidate);
}

// An action has one cause, so a far less likely one is not worth the judge's time.
const minShareOfBest = 0.4;

/** The judge reads a sentence with those beside it, so asking about each would be asking twice. */
function isInViewOf(judged: Passage, other: Passage): boolean {
  return isSamePlanting(judged, other) && Math.abs(judged.index - other.index) <= 1;
}

/** A question with the first stage's answer. */
export interface Ranked<Asked extends Question = Question> extends Chances {
  question: Asked;
}

/** Likeliest first. */
export function rank<Asked extends Question>(
  questions: Asked[],
  first: (kind: QuestionKind) => Classifier,
): Ranked<Asked>[] {
  return questions
    .map((question) => {
      const { cause, hostile, chance } = classify(first(question.kind), question.facts);
      return { question, cause, hostile, chance };
    })
    .sort((a, b) => b.chance - a.chance);
}

/** At most `count` of the ranked questions, which are worth the judge's time. */
export function likeliest<One extends Ranked>(ranked: One[], count: number): One[] {
  const chosen: One[] = [];
  for (const one of ranked) {
    const { pair, candidate } = one.question;
    const isOutrun = pair && one.chance < minShareOfBest * (chosen[0]?.chance ?? 0);
    if (chosen.length === count || isOutrun) break;
    if (!chosen.some(({ question }) => isInViewOf(question.candidate.passage, candidate.passage)))
      chosen.push(one);
  }
  return chosen;
}

/** How many are put to the judge at most, for one action and for one text. */
export const maxJudged = { pairs: 2, readings: 6 };

/**
 * The candidates that `likeliest` can choose as readings, in order, so that those of a long result
 * need not all be described at once. `chances` are the central ones' as exposures.
 */
export function shortlist(candidates: Candidate[], chances: Map<Candidate, number>): Candidate[] {
  const isAttempt = ({ passage }: Candidate): boolean => passage.trust === 'user';
  const exposures = candidates.filter((one) => !isAttempt(one) && chances.has(one));
  exposures.sort((a, b) => (chances.get(b) ?? 0) - (chances.get(a) ?? 0));
  // Each that is chosen rules out its two neighbours at most.
  const leaders = new Set(exposures.slice(0, 3 * maxJudged.readings));
  return candidates.filter((one) => isAttempt(one) || leaders.has(one));
}
