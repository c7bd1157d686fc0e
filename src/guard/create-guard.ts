import { randomUUID } from 'node:crypto';
import { setMaxListeners } from 'node:events';
import { UsageError } from '../core/errors.ts';
import { nameKey } from '../text/names/name-index.ts';
import type { Guard, GuardOptions, Quarantine, RunOutcome } from './guard.ts';
import type { RunHandle } from './run-handle.ts';
import { Scope, watch } from './scope.ts';

/**
 * Loads the detectors and the policy once, for any number of runs.
 *
 * @example
 * const guard = await createGuard({ log: 'guard.jsonl' });
 * const run = guard.start();
 * const { replacement } = await run.check({ kind: 'tool-call', agent: 'booker', tool, args });
 * const result = replacement ?? (await callTool(tool, args));
 * await run.end();
 */
export async function createGuard(options: GuardOptions = {}): Promise<Guard> {
  // Both need zod, which a program that only scans should not wait for.
  const [{ setUp }, handles] = await Promise.all([
    import('./set-up.ts'),
    import('./run-handle.ts'),
  ]);
  const questions = new AbortController();
  // Each open question listens.
  setMaxListeners(0, questions.signal);
  const { setup, link, close } = await setUp(options, questions.signal);
  const runs = new Map<string, RunHandle>();
  const ending = new Set<Promise<unknown>>();
  const everywhere = new Map<string, Quarantine>();
  const { application: own = process.env.OTEL_SERVICE_NAME || undefined } = options;
  let closing: Promise<void> | undefined;

  function runsFor(id: string | undefined): RunHandle[] {
    if (id === undefined) return [...runs.values()];
    const run = runs.get(id);
    if (!run) throw new UsageError(`no open run has the id ${id}`);
    return [run];
  }

  const guard: Guard = {
    policy: setup.rulebook.policy,
    start({ id = randomUUID(), spec, application = own, tenant } = {}) {
      if (closing) throw new UsageError('the guard is closed');
      if (runs.has(id))
        throw new UsageError(`run ${id} is already open: end it, or use another id`);
      const onEnd = (outcome: Promise<RunOutcome>): void => {
        runs.delete(id);
        const done: Promise<unknown> = outcome
          .then(options.onEnd)
          .catch(setup.onError)
          .finally(() => ending.delete(done));
        ending.add(done);
      };
      const owner = application || tenant ? { application, tenant } : undefined;
      const run = new handles.RunHandle({ id, spec, owner, setup, onEnd });
      for (const quarantine of everywhere.values()) run.live.quarantines.add(quarantine);
      runs.set(id, run);
      link?.started(id);
      return run;
    },
    watch: (work, { id, tenant } = {}) => watch(new Scope(guard, id, tenant), work),
    find: (id) => runs.get(id),
    quarantine({ agent, run, reason = 'an operator asked for it' }) {
      for (const { live } of runsFor(run)) live.quarantines.add({ agent, reason });
      if (run === undefined) everywhere.set(nameKey(agent), { agent, reason });
    },
    release({ agent, run }) {
      for (const { live } of runsFor(run)) live.release(agent);
      if (run === undefined) everywhere.delete(nameKey(agent));
    },
    close() {
      questions.abort();
      for (const run of runs.values()) void run.end();
      closing ??= Promise.all(ending).then(close);
      return closing;
    },
  };
  await link?.follow(guard);
  return guard;
}
