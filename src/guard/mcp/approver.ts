import { AsyncLocalStorage } from 'node:async_hooks';
import { randomUUID } from 'node:crypto';
import { actionOf } from '../../core/evidence.ts';
import { shortened } from '../../core/phrases.ts';
import { textOf } from '../../core/step.ts';
import { maskSecrets } from '../../text/mask-secrets.ts';
import type { Question } from '../approval/question.ts';
import type { ProxyRun } from './connection-run.ts';
import { type JsonObject, objectOf } from './json-rpc.ts';

/** Asks the client's user, where the client said in its handshake that it can show a form. */
export class Approver {
  readonly #send: (message: JsonObject) => void;
  readonly #waiting = new Map<unknown, (approved: boolean) => void>();
  // The server must not be able to guess an id, and so borrow the answer to a question of its own.
  readonly #prefix = `stitchguard-${randomUUID()}-`;
  readonly #check = new AsyncLocalStorage<{ withdrawn: AbortSignal; run: ProxyRun }>();
  #asked = 0;
  #canAsk = false;

  constructor(send: (message: JsonObject) => void) {
    this.#send = send;
  }

  /** Runs a check. A question that it raises is withdrawn when it ends or is cancelled. */
  async during<Result>(
    run: ProxyRun,
    cancelled: AbortSignal,
    check: () => Promise<Result>,
  ): Promise<Result> {
    const over = new AbortController();
    cancelled.addEventListener('abort', () => over.abort());
    return this.#check.run({ withdrawn: over.signal, run }, check).finally(() => over.abort());
  }

  async ask({ step, reasons }: Question): Promise<boolean> {
    const check = this.#check.getStore();
    if (!this.#canAsk || check?.withdrawn.aborted) return false;
    const mask = (text: string): string => check?.run.mask(text) ?? maskSecrets(text);
    const id = this.#prefix + this.#asked++;
    const why = reasons.map(({ message }) => message).join('; ');
    const text = JSON.stringify(shortened(mask(textOf(step).slice(0, 4000)), 500));
    const params = {
      message: `Stitchguard: allow ${mask(actionOf(step))}? It was held because ${why}.\n${text}`,
      requestedSchema: { type: 'object', properties: {} },
    };
    return new Promise((resolve) => {
      this.#waiting.set(id, resolve);
      check?.withdrawn.addEventListener('abort', () => {
        if (!this.#waiting.delete(id)) return;
        resolve(false);
        this.#send({
          jsonrpc: '2.0',
          method: 'notifications/cancelled',
          params: { requestId: id },
        });
      });
      this.#send({ jsonrpc: '2.0', id, method: 'elicitation/create', params });
    });
  }

  /** Reads each message of the client, and says whether it was an answer meant for the proxy. */
  takes({ id, method, params, result }: JsonObject): boolean {
    if (method === 'initialize') {
      const { elicitation } = objectOf(objectOf(params).capabilities);
      const { form, url } = objectOf(elicitation);
      this.#canAsk = Boolean(elicitation) && (form !== undefined || url === undefined);
    }
    if (method != null) return false;
    this.#waiting.get(id)?.(objectOf(result).action === 'accept');
    this.#waiting.delete(id);
    return typeof id === 'string' && id.startsWith(this.#prefix);
  }

  /** The client has gone, which is a no. */
  close(): void {
    this.#canAsk = false;
    for (const answer of this.#waiting.values()) answer(false);
    this.#waiting.clear();
  }
}
