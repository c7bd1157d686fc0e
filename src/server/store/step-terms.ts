import { type Step, textOf } from '../../core/step.ts';
import { termsOf } from './search-terms.ts';

/** With a report's own terms, these stay within what PostgreSQL indexes for one row. */
const mostBytes = 350_000;

export const textsOf = (steps: Step[]): string[] =>
  steps.flatMap((step) => ['tool' in step ? step.tool : '', textOf(step)]);

/** The search terms of a growing run's steps, each of which is split once. */
export class StepTerms {
  readonly #terms = new Set<string>();
  #bytes = 0;

  add(steps: Step[]): void {
    if (this.#bytes > mostBytes) return;
    for (const term of termsOf(textsOf(steps))) {
      if (!this.#terms.has(term)) this.#bytes += Buffer.byteLength(term) + 4;
      this.#terms.add(term);
    }
  }

  /** Undefined once they are so many that `termsOf` must choose among them all. */
  get all(): string[] | undefined {
    return this.#bytes > mostBytes ? undefined : [...this.#terms];
  }
}
