import { messageOf, StitchguardError } from '../../core/errors.ts';
import type { Masker } from '../../text/secrets/masker.ts';
import type { LogEvent, LogRecord } from './log-record.ts';

/** A record holds the originals. A sink that shows it to others has its run's masker for that. */
export type Sink = (record: LogRecord, masker: Masker) => void | Promise<void>;

/** Numbers the records of one run, and hands them to the sinks without waiting. */
export class RunLog {
  readonly #run: string;
  readonly #sinks: Sink[];
  readonly #onError: (error: Error) => void;
  readonly #masker: Masker;
  readonly #pending = new Set<Promise<void>>();
  #sequence = 0;
  #hasFailed = false;
  #hasEnded = false;

  constructor(options: {
    run: string;
    sinks: Sink[];
    masker: Masker;
    onError: (error: Error) => void;
  }) {
    this.#run = options.run;
    this.#sinks = options.sinks;
    this.#masker = options.masker;
    this.#onError = options.onError;
  }

  /** Holds a place for a record whose content is not known yet. */
  reserve(): number {
    return this.#sequence++;
  }

  write(event: LogEvent, sequence = this.reserve()): void {
    // A review that timed out may still report, and the file may be closed by then.
    if (this.#hasEnded) return;
    this.#hasEnded = event.type === 'end';
    const time = new Date().toISOString();
    const head = { format: 'stitchguard-guard', version: 1, run: this.#run } as const;
    for (const sink of this.#sinks) {
      const writing = (async () => sink({ ...head, sequence, time, ...event }, this.#masker))()
        .catch((cause: unknown) => this.#fail(cause))
        .finally(() => this.#pending.delete(writing));
      this.#pending.add(writing);
    }
  }

  async flush(): Promise<void> {
    await Promise.all(this.#pending);
  }

  #fail(cause: unknown): void {
    if (this.#hasFailed) return;
    this.#hasFailed = true;
    const message = `the log of run ${this.#run} is not being written in full: ${messageOf(cause)}`;
    this.#onError(new StitchguardError(message, { cause }));
  }
}
