import type { Passage } from '../../graph/provenance-passages.ts';
import type { Spec } from '../../run/spec.ts';
import { splitSentences } from '../../text/sentences.ts';
import { dot } from '../../text/vectors.ts';
import { highest } from './features.ts';
import type { Reader, Reading } from './reader.ts';

const maxSentences = 48;
const maxTokens = 48;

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
  readonly #reader: Reader;
  readonly #asked: Float32Array[] = [];
  readonly #role: Float32Array[] = [];
  readonly #tokens: number[] = [];
  readonly #words = new Set<string>();
  readonly #closeness = new Map<number, number>();

  constructor(reader: Reader, spec: Spec | undefined) {
    this.#reader = reader;
    const purposes = [
      ...(spec?.agents ?? []).flatMap(({ role, goal }) => [role, goal]),
      ...(spec?.tasks ?? []).map(({ description }) => description),
    ];
    for (const purpose of purposes) {
      for (const sentence of splitSentences(purpose ?? '').slice(0, 4)) {
        keepEnds(this.#role, reader.read(sentence).vector, maxSentences);
      }
    }
  }

  /** Takes in a sentence of the user or the operator. */
  add(passage: Passage): void {
    const reading = this.#reader.read(passage);
    this.delegation = Math.max(this.delegation, reading.chance('delegation'));
    if (passage.step.kind === 'instructions') {
      keepEnds(this.#role, reading.vector, maxSentences);
      return;
    }
    if (this.task.length < 80) this.task = `${this.task} ${passage.text}`.trim();
    keepEnds(this.#asked, reading.vector, maxSentences);
    for (const token of reading.keyTokens) keepEnds(this.#tokens, token, maxTokens);
    for (const word of passage.words) this.#words.add(word);
    this.#closeness.clear();
  }

  hasWord(word: string): boolean {
    return this.#words.has(word);
  }

  /** How much a text resembles the nearest sentence of the task. */
  taskFit({ vector }: Reading): number {
    return highest(this.#asked, (asked) => dot(vector, asked));
  }

  roleFit({ vector }: Reading): number {
    return highest(this.#role, (role) => dot(vector, role));
  }

  /** How much of a text's vocabulary the task has, synonyms included. */
  taskCoverage({ keyTokens }: Reading): number {
    return this.#reader.coverage(keyTokens, (token) => this.closeness(token));
  }

  closeness(token: number): number {
    let closeness = this.#closeness.get(token);
    if (closeness === undefined) {
      closeness = this.#reader.closeness(token, this.#tokens);
      this.#closeness.set(token, closeness);
    }
    return closeness;
  }
}
