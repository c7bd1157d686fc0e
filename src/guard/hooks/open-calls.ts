import { createHash, randomBytes } from 'node:crypto';
import { LRUCache } from 'lru-cache';
import type { Call } from './host.ts';

const maxOpenCalls = 1000;

export interface OpenCall {
  callId: string;
  /** The question that the host has put to its user. A result shows that the answer was yes. */
  question?: string;
}

function keyOf({ tool, args }: Call): string {
  return createHash('sha256')
    .update(JSON.stringify([tool, args]))
    .digest('hex');
}

/** The calls of a conversation that wait for their result, or for the user's word. */
export class OpenCalls {
  readonly #open = new LRUCache<string, OpenCall>({ max: maxOpenCalls });
  /** By the code that the user must send. */
  readonly #held = new LRUCache<string, string>({ max: maxOpenCalls });
  readonly #allowed = new Set<string>();
  readonly #ids = new Set<string>();

  /** Whether a hook or the transcript has shown this call. */
  knows(callId: string): boolean {
    return this.#ids.has(callId);
  }

  remember(callId: string): void {
    this.#ids.add(callId);
  }

  /** A host that gives a call no id repeats its arguments with the result. */
  open(call: Call): OpenCall {
    const open = { callId: call.callId ?? `hook-${this.#ids.size + 1}` };
    this.remember(open.callId);
    this.#open.set(call.callId ?? keyOf(call), open);
    return open;
  }

  close(call: Call): OpenCall | undefined {
    const key = call.callId ?? keyOf(call);
    const open = this.#open.get(key);
    this.#open.delete(key);
    return open;
  }

  /** Gives the code with which the user can allow exactly this call. */
  hold(call: Call): string {
    const code = randomBytes(3).toString('hex');
    this.#held.set(code, keyOf(call));
    return code;
  }

  allow(code: string): boolean {
    const key = this.#held.get(code);
    if (key !== undefined) this.#allowed.add(key);
    return this.#held.delete(code);
  }

  /** An approval counts once. */
  takeApproval(call: Call): boolean {
    return this.#allowed.delete(keyOf(call));
  }
}
