import { randomUUID } from 'node:crypto';
import { z } from 'zod';
import { findConfig } from '../config/find-config.ts';
import { loadConfig } from '../config/load-config.ts';
import { policySchema } from '../config/policy-schema.ts';
import { createScanner } from '../library/create-scanner.ts';
import { UsageError } from '../run/errors.ts';
import { nameKey } from '../spec/name-index.ts';
import { openFileSink } from './file-sink.ts';
import type { Guard, GuardOptions, Quarantine, RunOutcome } from './guard.ts';
import type { Setup } from './live-run.ts';
import { otelSink } from './otel-sink.ts';
import { parseOptions } from './parse-options.ts';
import { Rulebook } from './rulebook.ts';
import { RunHandle } from './run-handle.ts';
import { Scope, watch } from './scope.ts';

// A timer overflows at about 24 days.
const seconds = z.number().positive().max(2_000_000);
const timesSchema = z.object({
  timeoutSeconds: seconds.default(300),
  idleSeconds: seconds.default(3600),
});

async function setUp(options: GuardOptions): Promise<{ setup: Setup; close(): Promise<void> }> {
  const { config, policy, mode, spec, log, logger, approve, onError, scanner, ...rest } = options;
  const { onEnd: _onEnd, timeoutSeconds: _timeout, idleSeconds: _idle, ...scannerOptions } = rest;
  const times = parseOptions({ name: 'options', schema: timesSchema, value: options });
  const path = config === false ? undefined : (config ?? findConfig());
  const settings = path === undefined ? undefined : await loadConfig(path);
  const value = { ...settings?.policy, ...policy, ...(mode !== undefined && { mode }) };
  const rulebook = new Rulebook(parseOptions({ name: 'policy', schema: policySchema, value }));
  const loaded =
    typeof spec === 'string'
      ? await (await import('../library/load-spec.ts')).loadSpec(spec)
      : spec;
  const used = scanner ?? (await createScanner({ settings, ...scannerOptions, spec: loaded }));
  const file = typeof log === 'string' ? openFileSink(log) : undefined;
  const sinks = [typeof log === 'string' ? file?.write : log, logger && otelSink(logger)];
  return {
    setup: {
      ...times,
      rulebook,
      scanner: used,
      sinks: sinks.filter((sink) => sink !== undefined),
      approve,
      onError: onError ?? ((error) => process.emitWarning(error)),
    },
    async close() {
      file?.close();
      if (!scanner) await used.close();
    },
  };
}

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
  const { setup, close } = await setUp(options);
  const runs = new Map<string, RunHandle>();
  const ending = new Set<Promise<unknown>>();
  const everywhere = new Map<string, Quarantine>();
  let closing: Promise<void> | undefined;

  function runsFor(id: string | undefined): RunHandle[] {
    if (id === undefined) return [...runs.values()];
    const run = runs.get(id);
    if (!run) throw new UsageError(`no open run has the id ${id}`);
    return [run];
  }

  const guard: Guard = {
    policy: setup.rulebook.policy,
    start({ id = randomUUID(), spec } = {}) {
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
      const run = new RunHandle({ id, spec, setup, onEnd });
      for (const quarantine of everywhere.values()) run.live.quarantines.add(quarantine);
      runs.set(id, run);
      return run;
    },
    watch: (work, { id } = {}) => watch(new Scope(guard, id), work),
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
      for (const run of runs.values()) void run.end();
      closing ??= Promise.all(ending).then(close);
      return closing;
    },
  };
  return guard;
}
