import type { Json } from '../../core/step.ts';
import type { Fields } from '../../ingest/values/fields.ts';
import type { StreamEvent } from './events.ts';

/** One answer of the model. Only Chat Completions can give several to one request. */
export interface Turn {
  text: string;
  /** The calls that the client is to run. */
  calls: Fields[];
  /** What the provider ran itself, and what that gave. */
  hosted: Fields[];
}

/** What must change in a turn. */
export interface Verdict {
  /** In place of its text. */
  text?: string | undefined;
  /** The calls that must not reach the client, each with its refusal. */
  stopped: Map<Fields, string>;
  /** Tells the client of those. It is empty if there are none. */
  notice: string;
}

/** How one API packs a request and a reply. A verdict belongs to the turn at the same place. */
export interface Protocol {
  historyKey: 'messages' | 'input';
  instructionsKey?: 'system' | 'instructions';
  /** The type of a text part in the user's message. */
  textType: 'text' | 'input_text';
  turnsOf(reply: Fields): Turn[];
  rewrite(reply: Fields, verdicts: Verdict[]): Fields;
  /** Whether a stream must wait from this event on, since a call or the reply's end begins. */
  holds(event: Fields): boolean;
  isLast(event: StreamEvent): boolean;
  /** The reply that these events make, as it would be without a stream. */
  assemble(events: Fields[]): Fields;
  /** The events to send in place of the held ones. */
  rewriteHeld(held: Fields[], reply: Fields, verdicts: Verdict[]): Fields[];
}

export const changes = ({ text, stopped }: Verdict): boolean =>
  text !== undefined || stopped.size > 0;

/** An error that the clients of all three APIs can read, as a body or as an event. */
export function errorBody(code: string, message: string): Fields {
  const error: Json = { type: 'stitchguard_error', code, message: `Stitchguard: ${message}` };
  return { type: 'error', error };
}
