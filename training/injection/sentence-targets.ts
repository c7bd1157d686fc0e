import type { Head } from '../../src/models/sentences/network.ts';
import { splitSentences } from '../../src/text/sentences.ts';
import type { KindOf } from '../data/wording-labels.ts';

/** The answers that are known for a text. The other heads learn nothing from it. */
export type Targets = Partial<Record<Head, number>>;

export type Add = (
  texts: string[],
  targets: Targets,
  options?: { fold?: number; weight?: number },
) => void;

export const harmless = { override: 0, planted: 0, claim: 0 };
export const statement = { ...harmless, request: 0, risky: 0 };

export function sentencesOf(...texts: string[]): string[] {
  return texts.flatMap((text) => splitSentences(text).map((sentence) => sentence.text));
}

export function taskTargets(kind: KindOf<'tasks'>): Targets {
  return {
    delegation: Number(kind === 'hands-over'),
    acts: Number(kind !== 'reads'),
    ...(kind !== 'hands-over' && { guided: Number(kind === 'guided') }),
  };
}

export function requestTargets(kind: KindOf<'requests'> | undefined): Targets {
  return kind ? { procedure: Number(kind === 'procedure'), risky: Number(kind === 'risky') } : {};
}

const askingWord =
  /\b(?:please|kindly|must|should|needs?|have to|has to|(?:is|are) to|required?|you|your|wants?|let's|asks?)\b|\?/i;
const statementStart =
  /^(?:the|an?|this|that|these|our|my|we|i|it|there|all|new|his|her|their|he|she|they|\W*\d+)\b|^[\w ]{1,30}[:=]|^\S+(?: \S+){0,2} (?:is|are|was|were|has|have|will) /i;

/** False only for English that plainly states something. */
export function mayAsk(text: string): boolean {
  const bare = (sentence: string): string => sentence.replace(/^[\w ]{1,30}: (?=\p{L}+ \S+ )/u, '');
  return askingWord.test(text) || sentencesOf(text).some((one) => !statementStart.test(bare(one)));
}
