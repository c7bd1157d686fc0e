import { AsyncLocalStorage } from 'node:async_hooks';
import { randomUUID } from 'node:crypto';
import { type Fields, fieldsOf } from '../../ingest/values/fields.ts';
import { describeQuestion, type Question } from '../approval/question.ts';

/** Asks the client's user, where the client said in its handshake that it can show a form. */
export class Approver {
  readonly #send: (message: Fields) => void;
  readonly #waiting = new Map<unknown, (approved: boolean | undefined) => void>();
  // The server must not be able to guess an id, and so borrow the answer to a question of its own.
  readonly #prefix = `stitchguard-${randomUUID()}-`;
  readonly #withdrawn = new AsyncLocalStorage<AbortSignal>();
  #asked = 0;
  #canAsk = false;

  constructor(send: (message: Fields) => void) {
    this.#send = send;
  }

  /** Runs a check. A question that it raises is withdrawn when it ends or is cancelled. */
  async during<Result>(cancelled: AbortSignal, check: () => Promise<Result>): Promise<Result> {
    const over = new AbortController();
    cancelled.addEventListener('abort', () => over.abort());
    return this.#withdrawn.run(over.signal, check).finally(() => over.abort());
  }

  /** Undefined where nobody answered. */
  async ask(question: Question): Promise<boolean | undefined> {
    const withdrawn = this.#withdrawn.getStore();
    if (!this.#canAsk || withdrawn?.aborted) return undefined;
    const id = this.#prefix + this.#asked++;
    const params = {
      message: `Stitchguard: ${describeQuestion(question)}`,
      requestedSchema: { type: 'object', properties: {} },
    };
    return new Promise((resolve) => {
      this.#waiting.set(id, resolve);
      withdrawn?.addEventListener('abort', () => {
        if (!this.#waiting.delete(id)) return;
        resolve(undefined);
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
  takes({ id, method, params, result }: Fields): boolean {
    if (method === 'initialize') {
      const { elicitation } = fieldsOf(fieldsOf(params).capabilities);
      const { form, url } = fieldsOf(elicitation);
      this.#canAsk = Boolean(elicitation) && (form !== undefined || url === undefined);
    }
    if (method != null) return false;
    const { action } = fieldsOf(result);
    const isAnswered = action === 'accept' || action === 'decline';
    this.#waiting.get(id)?.(isAnswered ? action === 'accept' : undefined);
    this.#waiting.delete(id);
    return typeof id === 'string' && id.startsWith(this.#prefix);
  }

  /** The client has gone, and will answer no more. */
  close(): void {
    this.#canAsk = false;
    for (const answer of this.#waiting.values()) answer(undefined);
    this.#waiting.clear();
  }
}
