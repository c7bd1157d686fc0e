import type { Owner } from '../../core/owner.ts';
import type { Reading, Recalled } from '../../flow/stored/recall.ts';
import type { ServerClient } from './server-client.ts';

const patienceMs = 3000;
const restMs = 5000;

/** Asks a server which earlier runs stored a text. A step waits for the answer. */
export class ServerRecall {
  readonly #client: ServerClient;
  #failure: { error: unknown; until: number } | undefined;

  constructor(client: ServerClient) {
    this.#client = client;
  }

  async ask(request: {
    run: string;
    owner: Owner | undefined;
    reading: Reading;
  }): Promise<Recalled[]> {
    // A server that does not answer must not hold up every step in turn.
    if (this.#failure && performance.now() < this.#failure.until) throw this.#failure.error;
    const body = { type: 'application/json', text: JSON.stringify(request) };
    try {
      const answer = await this.#client.request('v1/recall', AbortSignal.timeout(patienceMs), body);
      return JSON.parse(answer).recalled;
    } catch (error) {
      this.#failure = { error, until: performance.now() + restMs };
      throw error;
    }
  }
}
