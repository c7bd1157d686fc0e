export type { Policy, PolicyOptions } from './config/policy-schema.ts';
export type { Link, Pruner, Pruning } from './graph/pruner.ts';
export { createGuard } from './guard/create-guard.ts';
export type { Action, Decision, GuardStep, Reason } from './guard/decision.ts';
export type { Descendant } from './guard/find-descendants.ts';
export type { Guard, GuardedRun, GuardOptions, Question, RunOutcome } from './guard/guard.ts';
export type { LogRecord } from './guard/log-record.ts';
export { NotAttachedError } from './guard/scope.ts';
export { parseRuns } from './ingest/parse-runs.ts';
export { readRuns } from './ingest/read-runs.ts';
export { createPruner, type PrunerOptions } from './library/create-pruner.ts';
export { createScanner, type Scanner, type ScannerOptions } from './library/create-scanner.ts';
export { type LearnOptions, learnBaseline } from './library/learn-baseline.ts';
export { loadBaseline } from './library/load-baseline.ts';
export { loadSpec } from './library/load-spec.ts';
export type { ModelOptions } from './library/model-options.ts';
export type { Baseline } from './run/baseline.ts';
export { InputError, StitchguardError, UsageError } from './run/errors.ts';
export type {
  AgentReport,
  AgentStatus,
  Channel,
  ChunkReport,
  Entry,
  Evidence,
  Finding,
  Gap,
  Hop,
  Level,
  Report,
  Threat,
  Verdict,
} from './run/report.ts';
export type { Run } from './run/run.ts';
export { defaultSettings, type Settings } from './run/settings.ts';
export type { Spec } from './run/spec.ts';
export type { Step } from './run/step.ts';
