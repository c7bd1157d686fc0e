import { StitchguardError } from '../../core/errors.ts';
import { type Fields, fieldsOf } from '../../ingest/values/fields.ts';

interface Peers {
  ask(request: Fields): Promise<Fields>;
  tellServer(notification: Fields): Promise<void>;
  tellClient(notification: Fields): void;
}

/**
 * What a client did to set its session up. A client on stdio knows nothing of HTTP sessions, so
 * when the server ends one, the proxy must start the next.
 */
export class SessionSetUp {
  #handshake: Fields = {};
  readonly #settings = new Map<string, Fields>();

  note(message: Fields): void {
    const { method } = message;
    const subscription = `resource ${fieldsOf(message.params).uri}`;
    if (method === 'initialize') this.#handshake = message;
    else if (method === 'logging/setLevel') this.#settings.set(method, message);
    else if (method === 'resources/subscribe') this.#settings.set(subscription, message);
    else if (method === 'resources/unsubscribe') this.#settings.delete(subscription);
  }

  async repeat({ ask, tellServer, tellClient }: Peers): Promise<void> {
    const { result, error } = await ask(this.#handshake);
    if (error != null) {
      const reason = fieldsOf(error).message;
      throw new StitchguardError(
        `it ended the session, and no new one could be started. ${reason}`,
      );
    }
    await tellServer({ jsonrpc: '2.0', method: 'notifications/initialized' });
    for (const setting of [...this.#settings.values()]) await ask(setting);
    // The server may have been replaced, and a list is checked only when the client asks for it.
    for (const list of ['tools', 'prompts', 'resources']) {
      if (!fieldsOf(fieldsOf(fieldsOf(result).capabilities)[list]).listChanged) continue;
      tellClient({ jsonrpc: '2.0', method: `notifications/${list}/list_changed` });
    }
  }
}
