import { StitchguardError } from '../../core/errors.ts';
import { type JsonObject, objectOf } from './json-rpc.ts';

interface Peers {
  ask(request: JsonObject): Promise<JsonObject>;
  tellServer(notification: JsonObject): Promise<void>;
  tellClient(notification: JsonObject): void;
}

/**
 * What a client did to set its session up. A client on stdio knows nothing of HTTP sessions, so
 * when the server ends one, the proxy must start the next.
 */
export class SessionSetUp {
  #handshake: JsonObject = {};
  readonly #settings = new Map<string, JsonObject>();

  note(message: JsonObject): void {
    const { method } = message;
    const subscription = `resource ${objectOf(message.params).uri}`;
    if (method === 'initialize') this.#handshake = message;
    else if (method === 'logging/setLevel') this.#settings.set(method, message);
    else if (method === 'resources/subscribe') this.#settings.set(subscription, message);
    else if (method === 'resources/unsubscribe') this.#settings.delete(subscription);
  }

  async repeat({ ask, tellServer, tellClient }: Peers): Promise<void> {
    const { result, error } = await ask(this.#handshake);
    if (error != null) {
      const reason = objectOf(error).message;
      throw new StitchguardError(
        `it ended the session, and no new one could be started. ${reason}`,
      );
    }
    await tellServer({ jsonrpc: '2.0', method: 'notifications/initialized' });
    for (const setting of [...this.#settings.values()]) await ask(setting);
    // The server may have been replaced, and a list is checked only when the client asks for it.
    for (const list of ['tools', 'prompts', 'resources']) {
      if (!objectOf(objectOf(objectOf(result).capabilities)[list]).listChanged) continue;
      tellClient({ jsonrpc: '2.0', method: `notifications/${list}/list_changed` });
    }
  }
}
