import type { Step } from '../core/step.ts';
import type { Excerpt, RunText } from './run-text.ts';

// Models change the case, spacing, punctuation and escapes of what they quote, but rarely a word.
const letterOrEscape = /\\[nrt]|([\p{L}\p{N}]+)/gu;
const leastLetters = 6;
const maxQuoteLength = 2000;

function lettersOf(text: string): string {
  return text.replace(/\\[nrt]|[^\p{L}\p{N}]/gu, '').replace(/[A-Z]+/g, (run) => run.toLowerCase());
}

/** The offset in `text` of the letter that is at `index` among its letters. */
function offsetOf(text: string, index: number): number {
  let passed = 0;
  for (const match of text.matchAll(letterOrEscape)) {
    const length = match[1]?.length ?? 0;
    if (index < passed + length) return match.index + index - passed;
    passed += length;
  }
  return text.length;
}

/** Checks a model's quotes against the run. */
export class QuoteFinder {
  readonly #text: RunText;
  readonly #letters = new Map<Step, string>();

  constructor(text: RunText) {
    this.#text = text;
  }

  /** The first of the steps that holds the quote. An ellipsis in it may stand for any text. */
  find(quote: string, steps: readonly Step[]): Excerpt | undefined {
    const pieces = quote
      .slice(0, maxQuoteLength)
      .split(/\.{3}|…/)
      .map(lettersOf)
      .filter(Boolean);
    if (!pieces.some(({ length }) => length >= leastLetters)) return undefined;
    for (const step of steps) {
      const found = this.#inStep(pieces, step);
      if (found) return found;
    }
    return undefined;
  }

  #inStep(pieces: string[], step: Step): Excerpt | undefined {
    const text = this.#text.textOf(step);
    // A call is often quoted with its tool's name, and may have no arguments to quote.
    const name = step.kind === 'tool-call' ? lettersOf(step.agent + step.tool) : '';
    const letters = this.#letters.get(step) ?? name + lettersOf(text);
    this.#letters.set(step, letters);
    let first: number | undefined;
    let after = 0;
    for (const piece of pieces) {
      const at = letters.indexOf(piece, after);
      if (at < 0) return undefined;
      first ??= at;
      after = at + piece.length;
    }
    if (after <= name.length) return this.#text.whole(step);
    const start = offsetOf(text, Math.max(0, (first ?? 0) - name.length));
    return { step, start, end: offsetOf(text, after - name.length - 1) + 1 };
  }
}
