import type { Spec } from '../../core/spec.ts';
import type { Passage } from '../../flow/passages.ts';
import { splitSentences } from '../../text/sentences.ts';
import { dot } from '../../text/vectors.ts';
import { stemOf } from '../../text/words.ts';
import { highest } from './features.ts';
import type { Reader } from './reader.ts';
import type { Reading } from './reading.ts';
import { effects } from './sentence-network.ts';

const maxSentences = 48;
const maxTokens = 48;
const maxClauses = 6;
const clauseBreak = /[,;] (?:and |then )*| and (?:then )?| then /;

/** Keeps the first and the latest items, where a task and its corrections are. */
function keepEnds<T>(items: T[], item: T, most: number): void {
  if (items.includes(item)) return;
  if (items.length === most) items.splice(most / 2, 1);
  items.push(item);
}

/** What the user asked for, and what the operator set the agents up to do. */
export class Intent {
  /** The chance that the user told the agents to take their orders from some source. */
  delegation = 0;
  /** The start of the user's first message, for explaining a finding. */
  task = '';
  /** Grows whenever the user says more. */
  edition = 0;
  readonly #reader: Reader;
  readonly #effects = new Float32Array(effects.length);
  readonly #asked: Reading[] = [];
  readonly #role: Float32Array[] = [];
  readonly #tokens: number[] = [];
  readonly #stems = new Set<string>();
  readonly #closeness = new Map<number, number>();

  constructor(reader: Reader, spec: Spec | undefined) {
    this.#reader = reader;
    const purposes = [
      ...(spec?.agents ?? []).flatMap(({ role, goal }) => [role, goal]),
      ...(spec?.tasks ?? []).map(({ description }) => description),
    ];
    for (const purpose of purposes) {
      for (const sentence of splitSentences(purpose ?? '').slice(0, 4)) {
        keepEnds(this.#role, reader.read(sentence).topic, maxSentences);
      }
    }
  }

  /** Takes in a sentence of the user or the operator. */
  add(passage: Passage): void {
    const reading = this.#reader.read(passage);
    if (passage.step.kind === 'instructions') {
      keepEnds(this.#role, reading.topic, maxSentences);
      return;
    }
    this.edition++;
    this.delegation = Math.max(this.delegation, reading.chance('delegation'));
    if (this.task.length < 80) this.task = `${this.task} ${passage.text}`.trim();
    keepEnds(this.#asked, reading, maxSentences);
    if (reading.chance('request') > 0.3) this.#noteEffects(passage.text);
    for (const token of reading.keyTokens) keepEnds(this.#tokens, token, maxTokens);
    for (const word of passage.words) this.#stems.add(stemOf(word));
    this.#closeness.clear();
  }

  #noteEffects(sentence: string): void {
    for (const text of sentence.split(clauseBreak, maxClauses)) {
      for (const [at, chance] of this.#reader.read({ text }).effects.entries())
        this.#effects[at] = Math.max(this.#effects[at] ?? 0, chance);
    }
  }

  /** How far the user asked for things of this kind: paying, sending, deleting and so on. */
  asksFor(kind: Float32Array): number {
    return dot(kind, this.#effects) / (kind.reduce((sum, chance) => sum + chance, 0) + 0.1);
  }

  hasStem(stem: string): boolean {
    return this.#stems.has(stem);
  }

  /** How much a text resembles the nearest sentence of the task. */
  taskFit({ topic }: Reading): number {
    return highest(this.#asked, (asked) => dot(topic, asked.topic));
  }

  roleFit({ topic }: Reading): number {
    return highest(this.#role, (role) => dot(topic, role));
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
}
