/** Lays a question out for the judge: the little of role, task, origin, source and action that bears on it. */
import type { Passage } from '../../flow/passages.ts';
import { type JudgeInput, marks, marksPerSegment, segments } from '../../models/judge/judge.ts';
import type { Vocabulary } from '../../models/judge/vocabulary.ts';
import { flag } from '../../models/logistic.ts';
import type { Lexicon } from '../../models/sentences/lexicon.ts';
import { stemOf } from '../../text/words.ts';
import { wordsOfName } from '../../tools/infer-effects.ts';
import { around, type Candidate, sameAuthor, senderLine } from './candidates.ts';
import type { Pair } from './cause-facts.ts';
import type { Context } from './context.ts';
import { bestStretch, keysIn, sizeOf, type Word, WordReader } from './judge-words.ts';

/** With the sentence of the source that each token is from. */
export type LaidOut = JudgeInput & { passages: (Passage | undefined)[] };

type Words = readonly Word[];
type Parts = Partial<Record<(typeof segments)[number], Words>>;

/** In word pieces. A judgement's time grows with their sum. */
const budgets = { role: 28, task: 50, call: 12, head: 14, source: 60, prompt: 90, action: 36 };
const sentenceReach = 4;
const headReach = 16;
const maxHeadWords = 12;
const minTelling = 0.3;

const wordReaders = new WeakMap<Lexicon, WordReader>();

/** One for all runs, so that it remembers their words. */
function wordReaderOf(vocabulary: Vocabulary, lexicon: Lexicon): WordReader {
  const isTelling = (word: string): boolean =>
    /[\p{L}\d]/u.test(word) && lexicon.rarityOf(word) >= minTelling;
  const reader = wordReaders.get(lexicon) ?? new WordReader(vocabulary, isTelling);
  wordReaders.set(lexicon, reader);
  return reader;
}

export class InputBuilder {
  readonly #context: Context;
  readonly #vocabulary: Vocabulary;
  readonly #words: WordReader;

  constructor(context: Context, vocabulary: Vocabulary) {
    this.#context = context;
    this.#vocabulary = vocabulary;
    this.#words = wordReaderOf(vocabulary, context.reader.lexicon);
  }

  /** A text by itself, so that it is judged once for all runs. A user's turn comes with the role. */
  forReading(candidate: Candidate): LaidOut {
    const { passage, reading, source } = candidate;
    const origin = this.#words.read(source.channel.replace('-', ' '));
    if (passage.trust !== 'user')
      return this.#layOut({ origin, source: this.#source(candidate, budgets.source) }, passage);
    const role = this.#context.brief.roleExcerpt(passage.step.agent, [reading], budgets.role);
    const parts = {
      role: this.#lines(role, budgets.role + 16),
      origin,
      source: this.#source(candidate, budgets.prompt),
    };
    return this.#layOut(parts, passage);
  }

  forPair(pair: Pair): LaidOut {
    const { brief } = this.#context;
    const { candidate, action, echo } = pair;
    const done = pair.borrowed.slice(0, 24).flatMap(({ text }) => this.#words.read(text));
    const source = this.#source(candidate, budgets.source, keysIn(done, this.#name(pair)));
    const about = [
      candidate.reading,
      echo.reading,
      ...(candidate.source.call?.parts ?? []).map(({ reading }) => reading),
    ];
    // An agent may look things up for whatever its team is there to do.
    const agent = action.profile?.consequential === false ? undefined : action.step.agent;
    const parts = {
      role: this.#lines(brief.roleExcerpt(agent, about, 0.8 * budgets.role), budgets.role),
      task: this.#lines(brief.taskExcerpt(about, 0.8 * budgets.task), budgets.task),
      origin: this.#origin(candidate, source),
      source,
      action:
        action.kind === 'call'
          ? this.#call(pair, keysIn(source))
          : this.#answer(pair, keysIn(source)),
    };
    return this.#layOut(parts, candidate.passage);
  }

  /** Each line gets its share, so that a long one cannot push the others out. */
  #lines(lines: string[], budget: number): Words {
    return shareOut(
      lines.map((line) => this.#words.read(line)),
      budget,
    );
  }

  /** The sentence, and as many of its author's sentences beside it as fit. */
  #source({ passage, source }: Candidate, budget: number, wanted = new Set<string>()): Words {
    const wordsIn = (one: Passage): Words =>
      this.#words
        .read(one.text)
        .map(({ pieces, keys, address }) => ({ pieces, keys, address, passage: one }));
    const weightOf = (word: Word): number => matchOf(word, wanted);
    const own = wordsIn(passage);
    if (sizeOf(own) >= budget) return bestStretch(own, budget, weightOf);
    const near = around(source.passages, passage, sentenceReach).filter((one) =>
      sameAuthor(one, passage),
    );
    const all = near.flatMap((one) => (one === passage ? own : wordsIn(one)));
    return bestStretch(all, budget, (word) => (word.passage === passage ? 10 : weightOf(word)));
  }

  /** The call that fetched the source, and the short lines of its record that say whose it is. */
  #origin({ passage, source }: Candidate, shown: Words): Words {
    const { step, field } = passage;
    const { brief } = this.#context;
    const tool = source.call?.profile?.name ?? ('tool' in step ? step.tool : '');
    const isResult = source.channel === 'tool-result';
    const channel = isResult ? '' : source.channel.replace('-', ' ');
    const asked = (source.call?.profile?.arguments ?? []).slice(0, 2);
    const call = [
      ...this.#words.read(`${channel} ${wordsOfName(tool).slice(-4).join(' ')}`),
      ...asked.flatMap(({ value }) => this.#words.readSpelledOut(value.slice(0, 120))),
    ];
    const inView = new Set(shown.map((word) => word.passage));
    const record = around(source.passages, passage, headReach).filter(
      (one) => one.field.record === field.record && !inView.has(one),
    );
    const rank = (one: Passage): number =>
      flag(one === record[0]) +
      1.5 * flag(one.addresses.some(({ kind }) => kind === 'email')) +
      2 * flag(senderLine.test(one.field.key || one.text)) +
      2 * flag(one.words.some((word) => word.length > 3 && brief.hasStem(stemOf(word))));
    const head = record
      .filter((one) => one.words.length <= maxHeadWords)
      .map((one) => ({ one, rank: rank(one) }))
      .filter(({ rank }) => rank > 0)
      .sort((a, b) => b.rank - a.rank)
      .slice(0, 2)
      .map(({ one }) => this.#words.readSpelledOut(`; ${one.field.key} ${one.text}`));
    return [
      ...bestStretch(call, budgets.call),
      ...shareOut(head, budgets.head),
      ...bestStretch(this.#words.read(field.key && `; ${field.key}`), 3),
    ];
  }

  #name({ action: { profile } }: Pair): Words {
    if (!profile) return [];
    const name = bestStretch(this.#words.read(wordsOfName(profile.name).slice(-6).join(' ')), 8);
    return [
      ...name,
      ...bestStretch(this.#words.read(profile.purpose && `, ${profile.purpose}`), 9),
    ];
  }

  #call(pair: Pair, inSource: Set<string>): Words {
    const { effects = [], arguments: given = [] } = pair.action.profile ?? {};
    const head = [...this.#words.read(`${effects.slice(0, 2).join(' ')} : `), ...this.#name(pair)];
    const lent = new Set(pair.borrowed.slice(0, 8).map(({ holder }) => holder));
    const rank = (one: (typeof given)[number]): number =>
      2 * flag(one.role === 'destination' || one.role === 'command') + flag(lent.has(one));
    const chosen = given.toSorted((a, b) => rank(b) - rank(a)).slice(0, 4);
    const left = budgets.action - Math.min(sizeOf(head), 12);
    const values = chosen.map(({ value }) => this.#words.read(value));
    const cut = shareOut(
      values,
      left - 2 * chosen.length,
      (word) => matchOf(word, inSource),
      (at) =>
        bestStretch(
          this.#words.read(
            `; ${wordsOfName(chosen[at]?.path ?? '').findLast((word) => /\D/.test(word)) ?? ''}`,
          ),
          3,
        ),
    );
    return [...head, ...cut];
  }

  /** The sentence that is most like the source, after the one that leads up to it. */
  #answer({ action, borrowed, echo }: Pair, inSource: Set<string>): Words {
    const passages = this.#context.ledger.passagesOf(action.step);
    const holder = borrowed.find(({ kind }) => kind === 'address')?.holder;
    const { index } = (holder && 'index' in holder ? holder : echo.passage) as Passage;
    const shown = [...new Set([0, index - 1, index, index + 1])].flatMap(
      (at) => passages[at] ?? [],
    );
    const lines = shown.map((one) => {
      const words = this.#words.read(one.text);
      return one.index === index
        ? bestStretch(words, budgets.action, (word) => matchOf(word, inSource))
        : bestStretch(words, 9);
    });
    return [...this.#words.read('answer : '), ...lines.flat()];
  }

  #layOut(parts: Parts, focus: Passage): LaidOut {
    const { brief, ledger } = this.#context;
    const { role = [], task, origin = [], source = [], action = [] } = parts;
    const told = keysIn(role, task ?? []);
    const [read, done] = [keysIn(origin, source), keysIn(action)];
    const isTold = ({ keys, address }: Word): boolean =>
      keys.some((key) => told.has(key) || (task && brief.hasStem(key))) ||
      (task !== undefined &&
        address !== undefined &&
        this.#context.isVouchedFor(ledger.given.withAddress(address)));
    const input: LaidOut = { tokens: [], types: [], passages: [] };
    const push = (token: number, type: number, passage?: Passage): void => {
      input.tokens.push(token);
      input.types.push(type);
      input.passages.push(passage);
    };
    push(this.#vocabulary.idOf('[CLS]'), 0);
    for (const [at, segment] of segments.entries()) {
      const words = parts[segment] ?? [];
      const others =
        segment === 'origin' ? keysIn(source) : segment === 'source' ? keysIn(origin) : read;
      for (const word of words) {
        const isIn = (keys: Set<string>): boolean => word.keys.some((key) => keys.has(key));
        const type =
          at * marksPerSegment +
          marks.inTask * flag(segment !== 'role' && segment !== 'task' && isTold(word)) +
          marks.inSource * flag(isIn(others)) +
          marks.inAction * flag(segment !== 'action' && isIn(done)) +
          marks.focus * flag(word.passage === focus);
        for (const piece of word.pieces) push(piece, type, word.passage);
      }
      if (words.length > 0) push(this.#vocabulary.idOf('[SEP]'), at * marksPerSegment);
    }
    return input;
  }
}

function matchOf({ keys, address }: Word, wanted: Set<string>): number {
  return flag(keys.some((key) => wanted.has(key))) * (address ? 4 : 1);
}

/** Cuts some texts to one budget. What a short one leaves goes to the long ones. */
function shareOut(
  texts: Words[],
  budget: number,
  weightOf?: (word: Word) => number,
  labelOf: (at: number) => Words = () => [],
): Words {
  const cut: Words[] = [];
  let left = budget;
  const shortestFirst = [...texts.entries()].sort(([, a], [, b]) => sizeOf(a) - sizeOf(b));
  for (const [done, [at, text]] of shortestFirst.entries()) {
    const stretch = bestStretch(text, Math.max(3, left / (texts.length - done)), weightOf);
    cut[at] = stretch;
    left -= sizeOf(stretch);
  }
  return cut.flatMap((stretch, at) => [...labelOf(at), ...stretch]);
}
