import { randomUUID } from 'node:crypto';
import { actionOf } from '../../core/evidence.ts';
import { shortened } from '../../core/phrases.ts';
import { textOf } from '../../core/step.ts';
import { maskSecrets } from '../../text/mask-secrets.ts';
import type { Question } from '../guard.ts';
import { type JsonObject, objectOf } from './json-rpc.ts';

/** Asks the client's user, where the client said in its handshake that it can show a form. */
export class Approver {
  readonly #send: (message: JsonObject) => void;
  readonly #waiting = new Map<unknown, (approved: boolean) => void>();
  #canAsk = false;

  constructor(send: (message: JsonObject) => void) {
    this.#send = send;
  }

  async ask({ step, reasons }: Question): Promise<boolean> {
    if (!this.#canAsk) return false;
    // The server must not be able to guess it, and so borrow the answer to a question of its own.
    const id = `stitchguard-${randomUUID()}`;
    const why = reasons.map(({ message }) => message).join('; ');
    const text = JSON.stringify(shortened(maskSecrets(textOf(step).slice(0, 4000)), 500));
    const params = {
      message: `Stitchguard: allow ${actionOf(step)}? It was held because ${why}.\n${text}`,
      requestedSchema: { type: 'object', properties: {} },
    };
    return new Promise((resolve) => {
      this.#waiting.set(id, resolve);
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
    return this.#waiting.delete(id);
  }

  /** The client has gone, which is a no. */
  close(): void {
    this.#canAsk = false;
    for (const answer of this.#waiting.values()) answer(false);
  }
}
