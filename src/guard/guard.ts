import type { Policy, PolicyOptions } from '../config/policy-schema.ts';
import type { Owner } from '../core/owner.ts';
import type { Gap, Report } from '../core/report.ts';
import type { Spec } from '../core/spec.ts';
import type { Scanner, ScannerOptions } from '../scanner/create-scanner.ts';
import type { Approver } from './approval/question.ts';
import type { Decision, GuardStep } from './decision.ts';
import type { Descendant } from './descendants.ts';
import type { LogRecord } from './log/log-record.ts';
import type { EventLogger } from './log/otel-sink.ts';
import type { ServerOptions } from './log/server-link.ts';

export interface GuardOptions extends Omit<ScannerOptions, 'earlyStop' | 'spec'> {
  /** A config file. The default is `stitchguard.yaml` in the working folder; `false` reads none. */
  config?: string | false;
  /** Each key replaces that key of the config file's `policy`. */
  policy?: PolicyOptions;
  /** Short for `policy.mode`. */
  mode?: Policy['mode'];
  /** A spec, or the path of a spec file or a CrewAI project. */
  spec?: Spec | string;
  /** A file to append the log to, or a function that takes each record. Decisions never wait for it. */
  log?: string | ((record: LogRecord) => void | Promise<void>);
  /** An OpenTelemetry logger, which gets an event for each decision. */
  logger?: EventLogger;
  /** A `stitchguard serve` that gets the log, and whose quarantines the guard follows. */
  server?: string | ServerOptions;
  /** Keeps what its runs store apart from other applications'. The default is OTEL_SERVICE_NAME. */
  application?: string;
  /** Answers `ask`. Without it, questions go to the `server`, and with neither the step is held. */
  approve?: Approver;
  /** How long to wait for `approve`, and for a review that the policy awaits. The default is 300. */
  timeoutSeconds?: number;
  /** A run with no step for this long is ended. The default is 3600. */
  idleSeconds?: number;
  /** Hears of failures of the log, a review or `approve`. The default is a process warning. */
  onError?: (error: Error) => void;
  /** Hears how each run ended. */
  onEnd?: (outcome: RunOutcome) => void;
  /** A scanner to share, in place of one made from these options. The guard does not close it. */
  scanner?: Scanner;
}

export interface Quarantine {
  agent: string;
  reason: string;
}

/** What a finished run leaves behind. */
export interface RunOutcome {
  report: Report;
  /** The decisions other than `allow`, in order. */
  interventions: Decision[];
  descendants: Descendant[];
  quarantined: Quarantine[];
}

export interface CheckOptions {
  /** Asks nobody: an `ask` comes back held, with its `question`, for the caller to `answer`. */
  defer?: boolean;
  /** The step takes effect whatever is decided. It is judged and logged, and nothing is replaced. */
  delivered?: boolean;
  /** The call was asked about before a restart, so it needs an answer even if the reason is lost. */
  asked?: boolean;
}

/** One run of a system. Every argument and result is plain JSON. */
export interface GuardedRun {
  readonly id: string;
  readonly ended: boolean;
  /** Decides on a step before it takes effect. Steps count in the order of the calls to `check`. */
  check(step: GuardStep, options?: CheckOptions): Promise<Decision>;
  /**
   * Gives a person's answer to the question with this id, which counts once. For a step that this
   * run holds, it returns the final decision. Otherwise the answer waits for that step's check.
   */
  answer(question: string, approved: boolean): Decision | undefined;
  /** Says that something got past the guard uninspected, such as an attachment. */
  reportGap(gap: Gap): void;
  /** The built-in report on the steps so far. It takes time in the length of the run. */
  report(): Report;
  /** The messages, memories and actions that came of the attack so far. */
  descendants(): Descendant[];
  quarantined(): Quarantine[];
  /** Waits for the log and the last review, and frees the run. A second call gives the same. */
  end(): Promise<RunOutcome>;
}

export interface Guard {
  readonly policy: Policy;
  /** `spec` is what the live system declares of itself. The default id is a random one. */
  start(options?: { id?: string; spec?: Spec } & Owner): GuardedRun;
  /** Makes one run of everything that adapters see inside `work`. Otherwise each entry is its own. */
  watch<T>(work: () => Promise<T>, options?: { id?: string; tenant?: string }): Promise<T>;
  /** The open run with this id. */
  find(id: string): GuardedRun | undefined;
  /** Quarantines an agent in one open run or, without `run`, in every run from now on. */
  quarantine(options: { agent: string; run?: string; reason?: string }): void;
  /** Lifts a quarantine in one open run or, without `run`, everywhere. */
  release(options: { agent: string; run?: string }): void;
  /** Ends the open runs, and closes the log. */
  close(): Promise<void>;
}
