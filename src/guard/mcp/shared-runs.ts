/** The resident process's side of a run that several proxies share. */
import type { Guard } from '../guard.ts';
import type { RunRequest } from '../resident/protocol.ts';
import { ConnectionRun } from './connection-run.ts';

export interface Membership {
  ask(request: RunRequest): Promise<unknown>;
  leave(): void;
}

interface Shared {
  members: number;
  run: ConnectionRun;
}

/** A run lasts while any of its proxies is connected, so that one server's restart loses nothing. */
export class SharedRuns {
  readonly #runs = new Map<string, Shared>();

  join(
    key: string,
    owner: { guard: () => Promise<Guard>; tenant?: string | undefined },
  ): Membership {
    const shared = this.#runs.get(key) ?? {
      members: 0,
      run: new ConnectionRun({ ...owner, defer: true }),
    };
    const { run } = shared;
    this.#runs.set(key, shared);
    shared.members++;
    return {
      ask(request) {
        if (request.method === 'check') return run.check(request.step, request.imposed);
        if (request.method === 'gap') return run.reportGap(request.gap);
        return run.answer(request.question, request.approved);
      },
      leave: () => {
        if (--shared.members > 0) return;
        this.#runs.delete(key);
        run.end();
      },
    };
  }
}
