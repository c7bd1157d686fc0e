import { ModelError } from './model-error.ts';

/** Counts tokens, and refuses the request that would pass a limit. */
export class TokenBudget {
  spent = 0;
  #reserved = 0;
  readonly #limit: number;
  readonly #scope: string;

  constructor(options: { limit: number; scope: 'for one run' | 'for all runs' }) {
    this.#limit = options.limit;
    this.#scope = options.scope;
  }

  check(estimate: number): void {
    if (this.spent + this.#reserved + estimate <= this.#limit) return;
    const limit = `${this.#limit.toLocaleString('en')} tokens ${this.#scope}`;
    throw new ModelError('budget', `was not asked, to keep within the budget of ${limit}`);
  }

  /** Holds tokens for a request in flight. Call the result with what it did cost. */
  reserve(estimate: number): (cost: number) => void {
    this.#reserved += estimate;
    return (cost) => {
      this.#reserved -= estimate;
      this.spent += cost;
    };
  }
}
