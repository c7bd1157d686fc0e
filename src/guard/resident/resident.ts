import type { Socket } from 'node:net';
import { messageOf, StitchguardError } from '../../core/errors.ts';
import { tooLarge } from '../../ingest/limits.ts';
import { visible } from '../../report/visible.ts';
import { maskSecrets } from '../../text/mask-secrets.ts';
import { Conversations } from '../hooks/conversations.ts';
import { type Membership, SharedRuns } from '../mcp/shared-runs.ts';
import { readLines } from '../stdio/read-lines.ts';
import { Guards } from './guards.ts';
import type { Reply, Request } from './protocol.ts';

interface ResidentOptions {
  home: string;
  /** It stops once it has had no connection for this long. */
  idleSeconds: number;
  stop(): Promise<never>;
}

function shown(error: unknown): string {
  return visible(maskSecrets(messageOf(error)));
}

function log(error: unknown): void {
  process.stderr.write(`${new Date().toISOString()} ${shown(error)}\n`);
}

/** Answers the requests of hooks and MCP proxies, and keeps their runs between requests. */
export class Resident {
  readonly #stop: () => Promise<never>;
  readonly #guards: Guards;
  readonly #conversations = new Conversations();
  readonly #sharedRuns = new SharedRuns();
  readonly #idle: NodeJS.Timeout;
  #connections = 0;
  #isClosing = false;

  constructor({ home, idleSeconds, stop }: ResidentOptions) {
    this.#stop = stop;
    this.#guards = new Guards(home, log);
    this.#idle = setTimeout(() => this.#connections === 0 && stop(), idleSeconds * 1000);
  }

  async serve(socket: Socket): Promise<void> {
    const joined: { membership?: Membership } = {};
    const send = (reply: Reply) => socket.write(`${JSON.stringify(reply)}\n`);
    this.#connections++;
    socket.on('error', () => {});
    try {
      for await (const line of readLines(socket)) {
        // Its client turns to the next process.
        if (this.#isClosing) break;
        if (typeof line !== 'string') {
          send({ id: Number(/\d+/.exec(line.head)), error: tooLarge });
          continue;
        }
        const request: Request & { id: number } = JSON.parse(line);
        this.#answer(request, joined).then(
          (result) => send({ id: request.id, result }),
          (error) => send({ id: request.id, error: shown(error) }),
        );
      }
    } catch (error) {
      if (error instanceof SyntaxError) log(error);
    } finally {
      joined.membership?.leave();
      this.#connections--;
      this.#idle.refresh();
    }
  }

  close(): Promise<void> {
    this.#isClosing = true;
    return this.#guards.close();
  }

  async #answer(request: Request, joined: { membership?: Membership }): Promise<unknown> {
    switch (request.method) {
      case 'stop':
        return this.#stop();
      case 'hook':
        return this.#conversations.answer({
          ...request,
          tenant: request.profile.tenant,
          guard: this.#guards.get(request.profile),
        });
      case 'join': {
        const guard = () => this.#guards.get(request.profile);
        const key = JSON.stringify([request.run, request.profile]);
        joined.membership ??= this.#sharedRuns.join(key, { guard, tenant: request.profile.tenant });
        const { mode, onFailure } = (await guard()).policy;
        return { mode, onFailure };
      }
      default:
        if (!joined.membership) throw new StitchguardError('the connection has joined no run');
        return joined.membership.ask(request);
    }
  }
}
