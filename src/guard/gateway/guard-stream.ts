import { messageOf } from '../../core/errors.ts';
import type { Fields } from '../../ingest/values/fields.ts';
import { EventSplitter, type StreamEvent, writeEvent } from './events.ts';
import type { Exchange } from './exchange.ts';
import { changes, errorBody } from './protocol.ts';

const fieldsIn = (events: StreamEvent[]): Fields[] =>
  events.flatMap(({ fields }) => (fields ? [fields] : []));

/**
 * Passes a streamed reply on. Text goes at once, unless the exchange holds it. From the first sign of a call, everything waits
 * for the reply's end and its verdict, so an honest reply keeps its bytes and their order.
 */
export class StreamGuard {
  readonly #exchange: Exchange;
  readonly #send: (bytes: Buffer) => void;
  readonly #splitter = new EventSplitter();
  #sent: Fields[] = [];
  #held: StreamEvent[] = [];

  constructor(exchange: Exchange, send: (bytes: Buffer) => void) {
    this.#exchange = exchange;
    this.#send = send;
  }

  get isHolding(): boolean {
    return this.#held.length > 0;
  }

  async push(chunk: Buffer): Promise<void> {
    for (const event of this.#splitter.push(chunk)) if (this.#take(event)) await this.#settle();
  }

  async end(): Promise<void> {
    for (const event of this.#splitter.end()) this.#take(event);
    await this.#settle();
  }

  /** The connection is lost. What was held is never sent, and what was sent is put on record. */
  async abandon(): Promise<void> {
    this.#held = [];
    await this.#settle();
  }

  /** Ends the stream with an error of ours. */
  fail(error: unknown): void {
    this.#send(writeEvent(errorBody('not-inspected', messageOf(error))));
  }

  /** Whether the reply is whole. */
  #take(event: StreamEvent): boolean {
    const { protocol, holdsText } = this.#exchange;
    const { fields, data, bytes } = event;
    const isLast = protocol.isLast(event);
    if (data && !fields && data !== '[DONE]') this.#exchange.unread('an event is no JSON object');
    if (this.isHolding || isLast || (fields && (holdsText || protocol.holds(fields)))) {
      this.#held.push(event);
      return isLast;
    }
    if (fields) this.#sent.push(fields);
    this.#send(bytes);
    return false;
  }

  async #settle(): Promise<void> {
    const { protocol, holdsText } = this.#exchange;
    const [sent, held] = [this.#sent.splice(0), this.#held];
    const events = fieldsIn(held);
    let out = held.map(({ bytes }) => bytes);
    if (sent.length + events.length > 0) {
      const reply = protocol.assemble(sent.concat(events));
      const verdicts = await this.#exchange.judge(reply, { isTextSent: !holdsText });
      if (verdicts.some(changes)) {
        const done = held.filter((event) => event.data === '[DONE]').map(({ bytes }) => bytes);
        out = [...protocol.rewriteHeld(events, reply, verdicts).map(writeEvent), ...done];
      }
    }
    this.#held = [];
    if (out.length > 0) this.#send(Buffer.concat(out));
  }
}
