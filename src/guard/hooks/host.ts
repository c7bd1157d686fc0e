/** A host is a coding agent that runs hooks. Each translates its protocol to and from these types. */

import type { Json } from '../../core/step.ts';
import type { Fields } from '../../ingest/values/fields.ts';

/** As the readers of transcripts name it, so that one spec and policy serve a scan too. */
export const mainAgent = 'assistant';

export interface Call {
  tool: string;
  args: Json;
  callId?: string | undefined;
  /** The subagent that it hands work to. */
  to?: string | undefined;
}

export interface PromptEvent {
  kind: 'prompt';
  /** The user's words or, for a subagent, its parent's. Absent where the host wrote all of it. */
  text?: string;
  /** What the host put into the prompt, such as a file. It has no more standing than a result. */
  attached?: { tool: string; text: string };
}

export interface ResultEvent extends Call {
  kind: 'result';
  /** What the model is shown of the result. Absent where the host does not tell. */
  value: Json | undefined;
  failed?: boolean;
  /** Whether the host lets a hook change this result. */
  isReplaceable: boolean;
}

export type Happening =
  | { kind: 'start' | 'end' }
  | PromptEvent
  | ({ kind: 'call' } & Call)
  | ResultEvent
  | { kind: 'answer'; text: string };

export type HookEvent = Happening & {
  session: string;
  /** The host's own record of the conversation. */
  transcript?: string | undefined;
  subagent?: string | undefined;
};

/**
 * No ruling grants anything: `pass` leaves the step to the host's own permissions. `notice` is for
 * the user alone, and may quote an attack. The other texts reach the model.
 */
export type Ruling = { notice?: string | undefined } & (
  | { kind: 'pass'; context?: string }
  | { kind: 'ask' | 'deny'; reason: string }
  /** `value` has the shape of the result, and `text` is the same as plain text. */
  | { kind: 'replace'; text: string; value: Json }
);

export interface Host {
  /** As people write it. */
  title: string;
  /** Whether `ask` makes the host ask its user, and loosens nothing. */
  canAsk: boolean;
  /**
   * What its transcript holds: every step, under the call ids that hooks get; every step, under
   * other ids; or no results.
   */
  transcript: 'calls' | 'history' | 'prompts';
  settings: {
    /** The user's own file. */
    path(): string;
    /** The events to hook, and whether the hook can stop each. */
    events: Record<string, boolean>;
    /** An item of an event's list. */
    entry(command: string, blocks: boolean, event: string): Fields;
    /** Top-level fields that the file must have. */
    required?: Fields;
    /** What in the file would keep the hooks from running. */
    obstacle?(settings: Fields): string | undefined;
    /** What the user has still to do. */
    nextStep: string;
  };
  /** Undefined for an event that needs no ruling. */
  read(payload: Fields): HookEvent | undefined;
  write(ruling: Ruling, payload: Fields): object;
}
