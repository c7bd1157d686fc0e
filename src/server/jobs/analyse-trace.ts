import { messageOf } from '../../core/errors.ts';
import type { Gap } from '../../core/report.ts';
import type { Recalled } from '../../flow/stored/recall.ts';
import { inMebibytes, limits } from '../limits.ts';
import { deedOf } from '../phrases.ts';
import type { Services } from '../services.ts';
import type { Database } from '../store/database.ts';
import { exceptionsInForce } from '../store/exceptions.ts';
import { findGroup, hostsOf, idsOf, loadParts, straysOf, type Trace } from '../store/find-group.ts';
import type { Store } from '../store/open-store.ts';
import { lastRecalled } from '../store/recall.ts';
import { saveAnalysis } from '../store/save-analysis.ts';
import { holds } from '../store/tables.ts';
import {
  analysis,
  finishTask,
  postponeTask,
  requestAnalysis,
  type Task,
  tasksOf,
} from '../store/tasks.ts';
import { failedAnalysis } from './failed-analysis.ts';
import { basesOf, nextTurnOf } from './next-turn.ts';
import type { Analysed } from './scan-service.ts';

const mostAttempts = 3;
const retryMs = 500;

const apart: Gap = {
  message: `This trace was read apart from the rest of its session, which has over ${inMebibytes(limits.runBytes)} of spans.`,
  remedy: 'Give each run a session id of its own.',
};
const cut: Gap = {
  message: `Only the first ${inMebibytes(limits.runBytes)} of this run's spans were read.`,
  remedy: 'Give each run a trace and a session id of its own.',
};

/** A task is read before what it is about, so that it is never settled on older data. */
async function groupAndTasks(store: Database, task: Task) {
  const group = await findGroup(store, task.key);
  if (group.traces.length <= 1) return { ...group, tasks: [task] };
  const tasks = await tasksOf(store.db, analysis, idsOf(group.traces));
  const latest = await findGroup(store, task.key);
  const members = new Set(idsOf(latest.traces));
  return { ...latest, tasks: tasks.filter(({ key }) => members.has(key)) };
}

/** Only a run that has grown once is likely to grow again. It is kept under its earliest trace. */
function keepAsOf(traces: Trace[]): string | undefined {
  if (traces.length === 1 && traces[0]?.run_key === null) return undefined;
  return traces.reduce((a, b) => ((a.first_us - b.first_us || (a.id < b.id ? -1 : 1)) < 0 ? a : b))
    .id;
}

/** What there is to analyse: the whole run, or its next turn and the `base` that this follows. */
async function loadWork(store: Store, task: Task, mayFollow: boolean) {
  const { db } = store;
  const turn = mayFollow ? await nextTurnOf(store, task.key) : undefined;
  if (turn) {
    const { base, trace, loaded } = turn;
    const { keepAs } = base;
    const none = { strays: [], gaps: [] };
    return { ...loaded, ...none, base, keepAs, traces: [trace], tasks: [task] };
  }
  const { traces, isApart, tasks } = await groupAndTasks(store, task);
  const [first] = traces;
  if (!first) return undefined;
  // The agent that ran this tool may have been analysed already, and must look again.
  if (traces.length === 1 && first.holds === holds.tools) {
    for (const host of await hostsOf(db, first)) await requestAnalysis(db, [host], Date.now());
  }
  const strays = await straysOf(db, traces);
  const loaded = await loadParts(store, [...traces, ...strays]);
  const isMissed = isApart && traces.some((trace) => trace.holds !== holds.plumbing);
  return {
    ...loaded,
    strays: strays.map(({ id, call_id }) => ({ id, callId: call_id })),
    gaps: [...(isMissed ? [apart] : []), ...(loaded.isCut ? [cut] : [])],
    base: undefined,
    keepAs: keepAsOf(traces),
    traces,
    tasks,
  };
}

/** Analyses the run that a trace belongs to. `found` is what a first pass showed it to have read of other runs. */
export async function analyseTrace(
  services: Services,
  task: Task,
  found?: Recalled[],
): Promise<void> {
  const { store, scans, metrics, log } = services;
  const { db, key } = store;
  const started = performance.now();
  const work = await loadWork(store, task, found === undefined);
  if (!work) return finishTask(db, task);
  const { base, keepAs, traces, tasks, parts, counts, strays, gaps } = work;
  // Whatever comes of this turn, the scan process has moved on from there.
  if (base) basesOf(store).delete(base.key);
  const exceptions = await exceptionsInForce(db);
  const recalled = found ?? (await lastRecalled(db, base ? [{ run_key: base.key }] : traces));
  const result = await scans
    .analyse({
      key,
      id: task.key,
      parts,
      exceptions: exceptions.list,
      recalled,
      strays,
      gaps,
      keepAs,
      follows: base?.token,
    })
    .catch(async (error): Promise<Analysed | undefined> => {
      const [cause, attempts] = [messageOf(error), task.attempts + 1];
      log.error({ trace: task.key, attempts, cause }, 'an analysis failed');
      if (attempts < mostAttempts || base)
        return void (await postponeTask(db, task, { waitMs: retryMs, attempts }));
      const origin = parts[0]?.origin ?? 'otlp';
      return { analysis: await failedAnalysis(db, { id: task.key, origin, cause }), adopted: [] };
    });
  if (!result) return;
  if (result.needsAll) return analyseTrace(services, task);
  const traceIds = [...idsOf(traces), ...result.adopted];
  const raised = await saveAnalysis(store, {
    analysis: result.analysis,
    traceIds,
    follows: base,
    parts: traceIds.reduce((sum, id) => sum + (counts.get(id) ?? 0), base?.parts ?? 0),
    exceptions: exceptions.version,
    recalled,
    isFirstPass: found === undefined,
    tasks,
    // A long run that keeps growing gets at most half of a worker.
    restMs: performance.now() - started,
  });
  if (raised.recalled) return analyseTrace(services, task, raised.recalled);
  const [{ run }, { token }] = [raised, result];
  if (run && token && keepAs !== undefined)
    basesOf(store).set(run.key, { ...run, keepAs, token, bytes: work.bytes + (base?.bytes ?? 0) });
  const verdict = result.analysis?.verdict ?? 'none';
  metrics.analyses.observe({ verdict }, (performance.now() - started) / 1000);
  for (const { id, rule, step, message, outcome, mode } of raised.alerts) {
    metrics.alerts.inc({ rule });
    log.warn({ id, run: result.analysis?.id, rule, step, outcome, mode }, `alert: ${message}`);
  }
  for (const intervention of raised.interventions) {
    const { id, run, kind, step, outcome, mode, what, reasons } = intervention;
    metrics.interventions.inc({ kind, outcome });
    const rules = reasons.map(({ rule }) => rule);
    log.info(
      { id, run, kind, step, outcome, mode, rules },
      `guard ${deedOf(intervention)}: ${what}`,
    );
  }
}
