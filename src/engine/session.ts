import type { Usual } from '../baseline/match/usual.ts';
import { messageOf, StitchguardError } from '../core/errors.ts';
import type { Finding, Gap, Report } from '../core/report.ts';
import type { Run } from '../core/run.ts';
import type { Settings } from '../core/settings.ts';
import type { Opinion, Signal } from '../core/signal.ts';
import type { Spec } from '../core/spec.ts';
import type { Step } from '../core/step.ts';
import type { Detector, RunContext, Watcher } from '../detectors/detector.ts';
import { FlowLedger } from '../flow/ledger.ts';
import { maskReport } from '../text/secrets/mask-report.ts';
import { Masker } from '../text/secrets/masker.ts';
import { buildReport } from './build-report.ts';
import { ChunkLedger } from './chunk-ledger.ts';
import { Confidence } from './confidence.ts';
import { isFound, type Judged, judgeSignal, toFinding } from './judge-signal.ts';

/** What is known of a run before its first step. Counts that are absent are taken from the steps. */
export type RunHeader = Pick<Run, 'id'> & Partial<Omit<Run, 'id' | 'steps'>>;

function keyOf({ rule, key, step }: Signal): string {
  return `${rule.id} ${key ?? step.id}`;
}

/** A detector that cannot start fails at every step. A fault in the set-up is the user's to hear of. */
function openWatcher(detector: Detector, context: RunContext): Watcher {
  try {
    return detector.watch(context);
  } catch (error) {
    if (error instanceof StitchguardError) throw error;
    return {
      inspect() {
        throw error;
      },
    };
  }
}

/** The analysis of one run, a step at a time. A scan, the server and the guard all go through it. */
export class Session {
  readonly steps: Step[] = [];
  readonly ledger = new FlowLedger();
  /** For whatever shows this run's text to anyone. */
  readonly masker = new Masker();
  readonly spec: Spec | undefined;
  readonly #header: RunHeader;
  readonly #settings: Settings;
  readonly #watchers: { id: string; watcher: Watcher }[];
  readonly #chunks = new ChunkLedger();
  readonly #judged = new Map<string, Judged>();
  readonly #agentScores = new Map<string, number>();
  readonly #confidence = new Confidence();
  readonly #gaps = new Map<string, Gap>();
  /** How often an inspection failed. A guard compares it before and after a step. */
  faults = 0;
  #alerted = false;
  #toolCalls = 0;
  #elapsedMs = 0;

  constructor(options: {
    header: RunHeader;
    detectors: Detector[];
    settings: Settings;
    usual?: Usual;
  }) {
    const { header, detectors, settings, usual } = options;
    this.#header = header;
    this.#settings = settings;
    this.spec = header.spec;
    for (const gap of header.gaps ?? []) this.reportGap(gap);
    const context: RunContext = {
      spec: header.spec,
      usual,
      ledger: this.ledger,
      scoreOf: (agent) => this.#agentScores.get(agent) ?? 0,
      reportGap: (gap) => this.reportGap(gap),
    };
    this.#watchers = detectors.map((detector) => ({
      id: detector.rule.id,
      watcher: openWatcher(detector, context),
    }));
  }

  /** Whether a chunk has reached V, or the confidence C, on the steps alone. */
  get alerted(): boolean {
    return this.#alerted || this.#confidence.value >= this.#settings.thresholds.confidence;
  }

  /** Whether something could not be inspected. */
  get incomplete(): boolean {
    return [...this.#gaps.values()].some(({ minor }) => !minor);
  }

  /** Reads the next step, and returns the findings that it gives rise to, not yet masked. */
  push(step: Step): Finding[] {
    const started = performance.now();
    const findings: Finding[] = [];
    this.steps.push(step);
    this.masker.add(step);
    this.#chunks.add(step);
    if (step.kind === 'tool-call') this.#toolCalls++;
    this.#attempt('ledger', step, () => this.ledger.record(step));
    for (const { id, watcher } of this.#watchers) {
      for (const signal of this.#attempt(id, step, () => watcher.inspect(step)) ?? []) {
        const judged = this.#keep(this.#judged, signal);
        if (!judged || judged.suppression) continue;
        const { agent } = signal.step;
        this.#agentScores.set(agent, Math.max(judged.score, this.#agentScores.get(agent) ?? 0));
        this.#confidence.add(judged);
        this.#alerted ||= judged.level === 'alert';
        if (isFound(judged)) findings.push(toFinding(judged));
      }
    }
    this.#elapsedMs += performance.now() - started;
    return findings;
  }

  reportGap(gap: Gap): void {
    if (!gap.minor && !gap.kind) this.faults++;
    const isAccepted = gap.kind && this.#settings.accept?.includes(gap.kind);
    const key = JSON.stringify([gap.message, gap.agent, gap.step]);
    this.#gaps.set(key, isAccepted ? { ...gap, minor: true } : gap);
  }

  /** What the report rests on, signals too weak for a finding included. */
  signals(): Signal[] {
    const active = [...this.#concluded().values()].filter(({ suppression }) => !suppression);
    return active.map(({ signal }) => signal);
  }

  /** The report on the steps so far. An opinion can add to it, but takes nothing away. */
  report(opinion?: Opinion): Report {
    return maskReport(this.unmaskedReport(opinion), this.masker);
  }

  /** The report with its secrets in clear: to decide on, and never to show. */
  unmaskedReport(opinion?: Opinion): Report {
    const started = performance.now();
    const judged = this.#concluded();
    for (const signal of opinion?.signals ?? []) this.#keep(judged, signal);
    const { id, source, modelCalls = 0, toolCalls = this.#toolCalls } = this.#header;
    const report = buildReport({
      id,
      source,
      settings: this.#settings,
      chunks: [...this.#chunks.chunks.values()],
      judged: [...judged.values()],
      gaps: [...this.#gaps.values(), ...(opinion?.gaps ?? [])],
      stats: { modelCalls, toolCalls, analysisMs: 0, analysisTokens: opinion?.tokens ?? 0 },
      opinion,
      positionOf: (step) => this.ledger.positionOf(step),
    });
    const elapsedMs = this.#elapsedMs + (opinion?.elapsedMs ?? 0) + performance.now() - started;
    report.stats.analysisMs = Math.round(elapsedMs * 100) / 100;
    return report;
  }

  #concluded(): Map<string, Judged> {
    const judged = new Map(this.#judged);
    for (const { id, watcher } of this.#watchers) {
      const signals = this.#attempt(id, undefined, () => watcher.conclude?.());
      for (const signal of signals ?? []) this.#keep(judged, signal);
    }
    return judged;
  }

  /** Files a signal unless a stronger one has its key. It is returned either way: the deed is new. */
  #keep(kept: Map<string, Judged>, signal: Signal): Judged | undefined {
    const judged = judgeSignal(signal, this.#settings, this.#header.id);
    if (!judged) return undefined;
    // A suppressed finding must not hide a weaker one that the suppression does not cover.
    const key = `${judged.suppression ? 'suppressed ' : ''}${keyOf(signal)}`;
    const rival = kept.get(key);
    const updates = judged.score === rival?.score && signal.step === rival.signal.step;
    if (!rival || judged.score > rival.score || updates) kept.set(key, judged);
    return judged;
  }

  /** A part that throws leaves a gap, and the others go on. */
  #attempt<T>(part: string, step: Step | undefined, work: () => T): T | undefined {
    try {
      return work();
    } catch (error) {
      this.faults++;
      const message = `${part} failed: ${messageOf(error)}`;
      if (!this.#gaps.has(message)) {
        const remedy = 'This is a fault in Stitchguard: please report it, with the run if you can.';
        this.#gaps.set(message, {
          message,
          remedy,
          ...(step && { agent: step.agent, step: step.id }),
        });
      }
      return undefined;
    }
  }
}
