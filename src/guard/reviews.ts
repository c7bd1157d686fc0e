import { setImmediate as nextTurn } from 'node:timers/promises';
import type { Conclusion } from '../engine/build-report.ts';

// A review takes in the whole history. Spacing them out in a long run keeps the run linear.
const shortRun = 200;
const growth = 1.25;

/** Runs the slow judges (the graph network, a model) beside a run, one review at a time. */
export class Reviews {
  readonly #review: () => Promise<Conclusion>;
  readonly #onError: (error: unknown) => void;
  #last: Promise<unknown> = Promise.resolve();
  #isWaiting = false;
  #due = 0;

  constructor(options: { review: () => Promise<Conclusion>; onError: (error: unknown) => void }) {
    this.#review = options.review;
    this.#onError = options.onError;
  }

  /** Starts a review off the decision path, unless one is waiting or the last is too recent. */
  schedule(steps: number): void {
    if (this.#isWaiting || (steps > shortRun && steps < this.#due)) return;
    this.#due = steps * growth;
    this.#isWaiting = true;
    this.#last = this.#last
      .then(() => nextTurn())
      .then(() => {
        this.#isWaiting = false;
        return this.#review();
      })
      .catch(this.#onError);
  }

  /** A review of every step so far. */
  now(): Promise<Conclusion> {
    const review = this.#last.then(this.#review);
    this.#last = review.catch(() => undefined);
    return review;
  }

  /** Resolves when the reviews that were started are in. */
  async settled(): Promise<void> {
    await this.#last;
  }
}
