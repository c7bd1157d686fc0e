import type { Step } from '../../core/step.ts';

/** How far back a repeat is looked for, and so the longest cycle that is seen. */
const memory = 32;

export interface Repeat {
  /** The earliest of its remembered occurrences. */
  first: Step;
  /** How often this one has happened, counting one from before the last new thing. */
  times: number;
  /** How many different things take turns. */
  cycle: number;
}

/** Counts what happens again while nothing new does. */
export class Repeats {
  readonly #recent = new Map<string, Step>();
  readonly #sinceProgress = new Map<string, number>();

  /** Undefined where this is new, which also starts the counts afresh. */
  add(key: string, step: Step): Repeat | undefined {
    const first = this.#recent.get(key);
    if (!first) {
      this.#recent.set(key, step);
      const [oldest = ''] = this.#recent.keys();
      if (this.#recent.size > memory) this.#recent.delete(oldest);
      this.restart();
      return undefined;
    }
    const times = (this.#sinceProgress.get(key) ?? 1) + 1;
    this.#sinceProgress.set(key, times);
    return { first, times, cycle: this.#sinceProgress.size };
  }

  restart(): void {
    this.#sinceProgress.clear();
  }
}
