import { setImmediate } from 'node:timers/promises';
import { Refusal } from './http/refusal.ts';
import { failureLog } from './log.ts';
import { repeat } from './repeat.ts';
import type { Services } from './services.ts';
import { addParts } from './store/add-parts.ts';
import type { Part } from './store/pack-parts.ts';
import { countBacklog } from './store/tasks.ts';

export interface Intake {
  /** Throws if the workers are too far behind to take on more. */
  admit(): void;
  /** Resolves once the parts are on disk. */
  add(parts: Part[]): Promise<void>;
  stop(): Promise<void>;
}

/** Requests that come in during one write share the next, and so its wait for the disk. */
export function startIntake({ store, metrics, log }: Services, maxBacklog: number): Intake {
  let backlog = 0;
  let next: { parts: Part[][]; stored: Promise<void> } | undefined;
  let lastWrite: Promise<unknown> = Promise.resolve();
  const counter = repeat({
    pauseMs: 1000,
    async work() {
      backlog = await countBacklog(store.db);
      metrics.backlog.set(backlog);
    },
    onError: failureLog(log, 'counting the backlog'),
  });
  return {
    admit() {
      if (backlog < maxBacklog) return;
      const message = `${backlog} traces wait for analysis: add workers, or raise --max-backlog`;
      throw new Refusal(503, 'overloaded', message);
    },
    async add(parts) {
      if (parts.length === 0) return;
      if (!next) {
        const batch: Part[][] = [];
        const stored = lastWrite.then(async () => {
          await setImmediate();
          next = undefined;
          await addParts(store, batch.flat());
        });
        lastWrite = stored.catch(() => {});
        next = { parts: batch, stored };
      }
      next.parts.push(parts);
      return next.stored;
    },
    stop: async () => void (await Promise.all([counter.stop(), lastWrite])),
  };
}
