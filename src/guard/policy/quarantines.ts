import { nameKey } from '../../text/names/name-index.ts';
import type { Quarantine } from '../guard.ts';
import type { RunLog } from '../log/run-log.ts';

/** Who is cut off in one run, and who is on the way there. */
export class Quarantines {
  readonly #held = new Map<string, Quarantine>();
  readonly #strikes = new Map<string, number>();
  readonly #log: RunLog;

  constructor(log: RunLog) {
    this.#log = log;
  }

  get all(): Quarantine[] {
    return [...this.#held.values()];
  }

  get size(): number {
    return this.#held.size;
  }

  has(agent: string): boolean {
    return this.#held.has(nameKey(agent));
  }

  add({ agent, reason }: Quarantine): void {
    if (this.has(agent)) return;
    this.#held.set(nameKey(agent), { agent, reason });
    this.#log.write({ type: 'quarantine', agent, reason });
  }

  /** Takes over from the run that this one continues. */
  inherit(earlier: Quarantines): void {
    for (const quarantine of earlier.all) this.add(quarantine);
    for (const [agent, count] of earlier.#strikes) this.#strikes.set(agent, count);
  }

  release(agent: string): void {
    this.#strikes.delete(nameKey(agent));
    if (this.#held.delete(nameKey(agent))) this.#log.write({ type: 'release', agent });
  }

  /** Counts a step of the agent that was stopped as an attack, and returns how many there were. */
  strike(agent: string): number {
    const count = (this.#strikes.get(nameKey(agent)) ?? 0) + 1;
    this.#strikes.set(nameKey(agent), count);
    return count;
  }
}
