/** Deals with one side's messages in order. One that has not gone on yet can be cancelled. */
export class MessageQueue {
  readonly #held = new Set<{ key: string | undefined; abort: AbortController }>();
  #last = Promise.resolve();

  add(key: string | undefined, task: (signal: AbortSignal) => Promise<void>): void {
    const entry = { key, abort: new AbortController() };
    this.#held.add(entry);
    this.#last = this.#last
      .then(() => (entry.abort.signal.aborted ? undefined : task(entry.abort.signal)))
      .finally(() => this.#held.delete(entry));
    // A failure is thrown to whoever waits for the queue.
    this.#last.catch(() => {});
  }

  cancel(key: string): void {
    for (const entry of this.#held) if (entry.key === key) entry.abort.abort();
  }

  drained(): Promise<void> {
    return this.#last;
  }
}
