import type { Conversation } from './conversation.ts';

/** A text that one agent wrote, and that may become the task of another. */
export interface Handover {
  text: string;
  from: Conversation;
  /** The agent that wrote it, where it is in a call that is under way. */
  caller?: string | undefined;
}

// A shorter line may be common to runs that have nothing to do with each other.
const shortestLine = 40;

function linesOf(text: string): string[] {
  return text
    .split('\n')
    .map((line) => line.trim())
    .filter((line) => line.length >= shortestLine);
}

/** Finds the run of a new history whose opening holds another agent's latest answer or call. */
export class Handovers {
  /** By the client and the text's last long line, since an application adds words in front. */
  readonly #byLine = new Map<string, Handover>();
  readonly #keys = new WeakMap<Conversation, string[]>();

  add(handover: Handover): void {
    const { from } = handover;
    const text = handover.text.trim();
    const line = linesOf(text).at(-1);
    // Another user may ask the same thing.
    if (line === undefined || from.asked.some((asked) => asked.includes(text))) return;
    const key = `${from.client} ${line.slice(-shortestLine)}`;
    const keys = this.#keys.get(from) ?? [];
    keys.push(key);
    this.#keys.set(from, keys);
    this.#byLine.set(key, { ...handover, text });
  }

  forget(conversation: Conversation): void {
    for (const key of this.#keys.get(conversation)?.splice(0) ?? []) {
      if (this.#byLine.get(key)?.from === conversation) this.#byLine.delete(key);
    }
  }

  find(client: string, opening: string[]): Handover | undefined {
    for (const text of opening) {
      const keys = linesOf(text).map((line) => `${client} ${line.slice(-shortestLine)}`);
      for (const found of new Set(keys.map((key) => this.#byLine.get(key)))) {
        if (found && !found.from.shared.run.ended && text.includes(found.text)) return found;
      }
    }
    return undefined;
  }
}
