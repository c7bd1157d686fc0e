import { AsyncLocalStorage } from 'node:async_hooks';
import { StitchguardError } from '../core/errors.ts';
import type { Spec } from '../core/spec.ts';
import type { Guard, GuardedRun } from './guard.ts';

/** The guard was meant to see a run, and did not. */
export class NotAttachedError extends StitchguardError {
  override name = 'NotAttachedError';
}

/** A tool call that is under way. An agent that starts inside it works for the caller. */
export interface CallFrame {
  agent: string;
  /** By their text, the agents that answered inside it. */
  answers: Map<string, string>;
}

/** Where the running code stands. */
export interface Frame {
  scope: Scope;
  call?: CallFrame;
}

export const frames = new AsyncLocalStorage<Frame>();

/** A stretch of the user's program that is one run. The run ends when the last holder lets go. */
export class Scope {
  readonly guard: Guard;
  /** The names of the agents that the live objects declare, or that have appeared. */
  readonly agents = new Set<string>();
  readonly #id: string | undefined;
  readonly #tenant: string | undefined;
  #spec: Spec | undefined;
  #run: GuardedRun | undefined;
  #holders = 0;

  constructor(guard: Guard, id?: string, tenant?: string) {
    this.guard = guard;
    this.#id = id;
    this.#tenant = tenant;
  }

  /** It starts at its first use, and again if it was ended for being idle. */
  get run(): GuardedRun {
    if (!this.#run || this.#run.ended) {
      this.#run = this.guard.start({
        id: this.#run ? undefined : this.#id,
        spec: this.#spec,
        tenant: this.#tenant,
      });
    }
    return this.#run;
  }

  /** Whether an adapter has joined, if only with a stream that nobody has read yet. */
  get isUsed(): boolean {
    return this.#run !== undefined || this.#holders > 1;
  }

  /** Keeps the run open until the returned function is called. The first spec is the run's. */
  hold(spec?: Spec): () => void {
    this.#spec ??= spec;
    for (const { name } of spec?.agents ?? []) this.agents.add(name);
    this.#holders++;
    let isHeld = true;
    return () => {
      if (!isHeld) return;
      isHeld = false;
      // The last review may take a model seconds, which the user's own result does not wait for.
      if (--this.#holders === 0) void this.#run?.end();
    };
  }
}

/** The frame of the run that is under way, or that of a new one. */
export function frameFor(guard: Guard): Frame {
  const current = frames.getStore();
  return current?.scope.guard === guard ? current : { scope: new Scope(guard) };
}

export async function watch<T>(scope: Scope, work: () => Promise<T>): Promise<T> {
  const release = scope.hold();
  try {
    const result = await frames.run({ scope }, work);
    if (scope.isUsed) return result;
    throw new NotAttachedError(
      'no guarded agent ran inside guard.watch(): wrap it with its adapter',
    );
  } finally {
    release();
  }
}
