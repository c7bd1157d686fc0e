/** LiteLLM's generic guardrail protocol, which shows every API's traffic as Chat Completions. */
import { LRUCache } from 'lru-cache';
import { messageOf, StitchguardError } from '../../core/errors.ts';
import { type Fields, rowsOf } from '../../ingest/values/fields.ts';
import type { Guard } from '../guard.ts';
import { chat } from './chat.ts';
import { Conversations } from './conversations.ts';
import { Exchange } from './exchange.ts';
import { textsIn } from './items.ts';
import { labelsOf } from './labels.ts';

type Maybe<T> = T | null | undefined;

export interface GuardrailRequest {
  input_type: 'request' | 'response';
  litellm_call_id?: Maybe<string>;
  texts?: Maybe<string[]>;
  structured_messages?: Maybe<Fields[]>;
  tools?: Maybe<Fields[]>;
  tool_calls?: Maybe<Fields[]>;
  request_headers?: Maybe<Record<string, string>>;
  request_data?: Maybe<Fields>;
}

export type GuardrailAnswer =
  | { action: 'NONE' }
  | { action: 'BLOCKED'; blocked_reason: string }
  | {
      action: 'GUARDRAIL_INTERVENED';
      texts: string[];
      structured_messages?: Fields[];
      tools?: Fields[];
    };

/** What LiteLLM sends for a header whose value it keeps to itself. */
const hidden = '[present]';
const none = { action: 'NONE' } as const;
const blocked = (blocked_reason: string): GuardrailAnswer => ({
  action: 'BLOCKED',
  blocked_reason,
});

function headerOf({ request_headers, request_data }: GuardrailRequest) {
  const headers = new Map(
    Object.entries(request_headers ?? {}).map(([name, value]) => [name.toLowerCase(), value]),
  );
  headers.set(
    'authorization',
    JSON.stringify([request_data?.user_api_key_hash, request_data?.user_api_key_end_user_id]),
  );
  if (!headers.has('x-litellm-session-id'))
    headers.set('x-litellm-session-id', headers.get('x-litellm-trace-id') ?? hidden);
  return (name: string) => (headers.get(name) === hidden ? undefined : headers.get(name));
}

/** LiteLLM takes the messages back where it can, and else these. */
function textsAfter(texts: string[], given: Fields[], cleaned: Fields[]): string[] {
  const changed = new Map<string, string>();
  for (const [at, message] of given.entries()) {
    if (message === cleaned[at]) continue;
    const after = textsIn(cleaned[at] ?? {});
    for (const [part, text] of textsIn(message).entries()) changed.set(text, after[part] ?? '');
  }
  return texts.map((text) => changed.get(text) ?? text);
}

export class LiteLlmGuardrail {
  readonly #conversations: Conversations;
  /** By LiteLLM's call id. The request for a reply's check says nothing else of its history. */
  readonly #calls = new LRUCache<string, { exchange: Exchange; replies: number }>({
    max: 10_000,
    maxSize: 256 * 1024 * 1024,
    ttl: 3600_000,
    ttlAutopurge: true,
  });

  constructor(guard: Guard) {
    this.#conversations = new Conversations(guard);
  }

  /** `bytes` is the size of the body. */
  async answer(body: GuardrailRequest, bytes: number): Promise<GuardrailAnswer> {
    try {
      return await (body.input_type === 'request'
        ? this.#onRequest(body, bytes)
        : this.#onReply(body));
    } catch (error) {
      if (error instanceof StitchguardError) return blocked(`Stitchguard: ${messageOf(error)}`);
      throw error;
    }
  }

  close(): void {
    this.#calls.clear();
    this.#conversations.close();
  }

  #begin(body: GuardrailRequest, request: Fields, bytes: number): Promise<Exchange> {
    const labels = labelsOf(headerOf(body));
    return Exchange.begin({
      conversations: this.#conversations,
      request,
      protocol: chat,
      labels,
      bytes,
    });
  }

  async #onRequest(body: GuardrailRequest, bytes: number): Promise<GuardrailAnswer> {
    const { structured_messages: structured, litellm_call_id: id } = body;
    const [texts, tools] = [body.texts ?? [], body.tools ?? []];
    const messages = structured ?? texts.map((content) => ({ role: 'user', content }));
    const request = { messages, tools };
    const exchange = await this.#begin(body, request, bytes);
    if (id) this.#calls.set(id, { exchange, replies: 0 }, { size: bytes + 1 });
    if (exchange.request === request) return none;
    const [cleaned, offered] = [rowsOf(exchange.request.messages), rowsOf(exchange.request.tools)];
    // LiteLLM takes an empty list to mean that nothing changed.
    if (offered.length === 0 && tools.length > 0)
      return blocked('Stitchguard withheld every tool of this request.');
    return {
      action: 'GUARDRAIL_INTERVENED',
      texts: textsAfter(texts, messages, cleaned),
      ...(structured && exchange.request.messages !== messages && { structured_messages: cleaned }),
      ...(exchange.request.tools !== tools && { tools: offered }),
    };
  }

  async #onReply(body: GuardrailRequest): Promise<GuardrailAnswer> {
    let call = this.#calls.get(body.litellm_call_id ?? '');
    if (!call) {
      call = { exchange: await this.#begin(body, {}, 0), replies: 0 };
      call.exchange.unread('its request was not seen: set the mode to [pre_call, post_call]');
    }
    if (call.replies++ > 0) {
      call.exchange.reportGap(
        'LiteLLM streamed a reply before it was judged: set streaming_buffer_until_moderated',
      );
    }
    const message = { content: (body.texts ?? []).join(''), tool_calls: body.tool_calls ?? [] };
    const [verdict] = await call.exchange.judge({ choices: [{ message }] });
    if (verdict?.notice) return blocked(verdict.notice);
    // In a stream LiteLLM drops a changed text without a word, and it does not say what is one.
    return verdict?.text === undefined ? none : blocked(verdict.text);
  }
}
