export { loadBaseline } from './baseline/file/load-baseline.ts';
export { type LearnOptions, learnBaseline } from './baseline/learn/learn-baseline.ts';
export type { Policy, PolicyOptions } from './config/policy-schema.ts';
export type { Baseline } from './core/baseline.ts';
export { InputError, StitchguardError, UnknownFileError, UsageError } from './core/errors.ts';
export type {
  AgentReport,
  AgentStatus,
  Channel,
  ChunkReport,
  Entry,
  Evidence,
  Finding,
  Gap,
  GapKind,
  Hop,
  Level,
  Report,
  Threat,
  Verdict,
} from './core/report.ts';
export type { Run } from './core/run.ts';
export { defaultSettings, type Settings } from './core/settings.ts';
export type { Spec } from './core/spec.ts';
export type { Step } from './core/step.ts';
export type { Link, Pruner, Pruning } from './detectors/peers/pruner.ts';
export {
  type Approver,
  describeQuestion,
  type NewValue,
  type Question,
} from './guard/approval/question.ts';
export { createGuard } from './guard/create-guard.ts';
export type { Action, Decision, GuardStep, Reason } from './guard/decision.ts';
export type { Descendant } from './guard/descendants.ts';
export type { Guard, GuardedRun, GuardOptions, RunOutcome } from './guard/guard.ts';
export type { LogRecord } from './guard/log/log-record.ts';
export { NotAttachedError } from './guard/scope.ts';
export { parseRuns } from './ingest/parse-runs.ts';
export { readRuns } from './ingest/read-runs.ts';
export type { ModelOptions } from './llm/model-options.ts';
export { createPruner, type PrunerOptions } from './scanner/create-pruner.ts';
export { createScanner, type Scanner, type ScannerOptions } from './scanner/create-scanner.ts';
export { loadSpec } from './spec/load/load-spec.ts';
