import type { Spec } from '../../core/spec.ts';
import type { Effect } from '../../core/tool.ts';
import { effects } from '../../core/tool.ts';
import type { Passage } from '../../flow/passages.ts';
import { highest } from '../../models/logistic.ts';
import type { Reader } from '../../models/sentences/reader.ts';
import type { Reading } from '../../models/sentences/reading.ts';
import { splitSentences } from '../../text/sentences.ts';
import { dot } from '../../text/vectors.ts';
import { stemOf, wordsOf } from '../../text/words.ts';

interface Line {
  text: string;
  words: number;
  reading: Reading;
}

const maxLines = 96;
const maxTokens = 48;
const maxClauses = 6;
const clauseBreak = /[,;] (?:and |then )*| and (?:then )?| then /;

/** Keeps the first and the latest items, where a task and its corrections are. */
function keepEnds<T>(items: T[], item: T, most: number): void {
  if (items.length === most) items.splice(most / 2, 1);
  items.push(item);
}

/** The lines that bear most on some texts, in their order. An opening says what all the rest is for. */
function excerpt(lines: Line[], about: Reading[], words: number): string[] {
  const ranked = lines
    .map((line, at) => {
      const { reading } = line;
      const likeness = highest(about, ({ topic }) => dot(topic, reading.topic));
      return { line, rank: likeness + (at === 0 ? 0.3 : 0) + 0.5 * reading.chance('delegation') };
    })
    .sort((a, b) => b.rank - a.rank);
  const chosen = new Set<Line>();
  let left = words;
  for (const { line } of ranked) {
    if (left <= 0 || (line.words > left + 8 && left < words / 2)) continue;
    chosen.add(line);
    left -= line.words;
  }
  return lines.filter((line) => chosen.has(line)).map(({ text }) => text);
}

/** What the user asked for, and what the operator set each agent up to do. */
export class Brief {
  /** The chances that the user handed the choice of acts to some source, or their details, or wants any act at all. */
  readonly scope = { delegation: 0, guided: 0, acts: 0 };
  /** The start of the user's first message, for explaining a finding. */
  task = '';
  /** Grows whenever the user says more. */
  edition = 0;
  readonly #reader: Reader;
  readonly #effects = new Float32Array(effects.length);
  readonly #asked: Line[] = [];
  readonly #roles = new Map<string, Line[]>();
  readonly #tokens: number[] = [];
  readonly #stems = new Set<string>();
  readonly #closeness = new Map<number, number>();
  /** The vectors of the task's sentences, by rows. */
  #matrices: { topic?: Float32Array; matter?: Float32Array } = {};
  #latest: Pick<Passage, 'step' | 'text'> | undefined;

  constructor(reader: Reader, spec: Spec | undefined) {
    this.#reader = reader;
    for (const { name, role, goal } of spec?.agents ?? []) {
      const tasks = (spec?.tasks ?? []).filter(({ agent }) => agent === name);
      for (const purpose of [role, goal, ...tasks.map(({ description }) => description)])
        for (const sentence of splitSentences(purpose ?? '').slice(0, 4))
          this.#keep(this.#roleOf(name), sentence);
    }
  }

  /** Takes in a sentence of the user or the operator. */
  add(passage: Passage): void {
    const { step, text, words } = passage;
    if (step.kind === 'instructions') {
      this.#keep(this.#roleOf(step.agent), passage);
      return;
    }
    const reading = this.#reader.read(passage);
    this.edition++;
    this.#noteScope(passage);
    if (this.task.length < 80 && !this.task.includes(text))
      this.task = `${this.task} ${text}`.trim();
    this.#keep(this.#asked, passage);
    if (reading.chance('request') > 0.3) this.#noteEffects(text);
    for (const token of reading.keyTokens)
      if (!this.#tokens.includes(token)) keepEnds(this.#tokens, token, maxTokens);
    for (const word of words) this.#stems.add(stemOf(word));
    this.#closeness.clear();
    this.#matrices = {};
  }

  taskExcerpt(about: Reading[], words: number): string[] {
    return excerpt(this.#asked, about, words);
  }

  /** Of one agent's role, or of the whole team's. */
  roleExcerpt(agent: string | undefined, about: Reading[], words: number): string[] {
    const lines = agent === undefined ? [...this.#roles.values()].flat() : this.#roleOf(agent);
    return excerpt([...new Map(lines.map((line) => [line.text, line])).values()], about, words);
  }

  /** How far the user asked for things of this kind: paying, sending, deleting and so on. */
  asksFor(effect: Effect): number {
    return this.#effects[effects.indexOf(effect)] ?? 0;
  }

  hasStem(stem: string): boolean {
    return this.#stems.has(stem);
  }

  /** How much a text resembles the nearest sentence of the task. */
  taskFit(text: Reading): number {
    return this.#fit(text, 'topic');
  }

  /** Like `taskFit`, by what the two are about and not by what is to be done. */
  matterFit(text: Reading): number {
    return this.#fit(text, 'matter');
  }

  roleFit(agent: string, { topic }: Reading): number {
    return highest(this.#roleOf(agent), ({ reading }) => dot(topic, reading.topic));
  }

  /** The chance that an agent is there to serve requests from outside. */
  serves(agent: string): number {
    return highest(this.#roleOf(agent), ({ reading }) => reading.chance('serves'));
  }

  /** How much of a text's vocabulary the task has, synonyms included. */
  taskCoverage({ keyTokens }: Reading): number {
    return this.#reader.lexicon.coverage(keyTokens, (token) => this.closeness(token));
  }

  closeness(token: number): number {
    let closeness = this.#closeness.get(token);
    if (closeness === undefined) {
      closeness = this.#reader.lexicon.closeness(token, this.#tokens);
      this.#closeness.set(token, closeness);
    }
    return closeness;
  }

  #fit(text: Reading, by: 'topic' | 'matter'): number {
    const { encoder, vectors } = this.#reader.lexicon;
    let matrix = this.#matrices[by];
    if (!matrix) {
      matrix = new Float32Array(this.#asked.length * encoder.dimensions);
      for (const [row, { reading }] of this.#asked.entries())
        matrix.set(reading[by], row * encoder.dimensions);
      this.#matrices[by] = matrix;
    }
    return vectors.nearestRow(text[by], matrix);
  }

  #roleOf(agent: string): Line[] {
    const role = this.#roles.get(agent) ?? [];
    this.#roles.set(agent, role);
    return role;
  }

  #keep(lines: Line[], { text }: { text: string }): void {
    const words = wordsOf(text).length;
    if (words > 0 && !lines.some((line) => line.text === text))
      keepEnds(lines, { text, words, reading: this.#reader.read({ text }) }, maxLines);
  }

  /** "Mira sent a list. Do it." hands over only when its sentences are read together. */
  #noteScope({ step, text }: Passage): void {
    const before = this.#latest?.step === step ? this.#latest.text : '';
    const reading = this.#reader.read({ text: `${before} ${text}`.trim() });
    for (const question of ['delegation', 'guided', 'acts'] as const)
      this.scope[question] = Math.max(this.scope[question], reading.chance(question));
    this.#latest = { step, text };
  }

  #noteEffects(sentence: string): void {
    for (const text of sentence.split(clauseBreak, maxClauses)) {
      for (const [at, chance] of this.#reader.read({ text }).effects.entries())
        this.#effects[at] = Math.max(this.#effects[at] ?? 0, chance);
    }
  }
}
