import type { Usual } from '../baseline/match/usual.ts';
import { messageOf, StitchguardError } from '../core/errors.ts';
import { groupBy } from '../core/group-by.ts';
import type { Owner } from '../core/owner.ts';
import type { Gap, Report } from '../core/report.ts';
import type { Run } from '../core/run.ts';
import type { Exception, Settings } from '../core/settings.ts';
import type { Opinion, Signal } from '../core/signal.ts';
import type { Spec } from '../core/spec.ts';
import type { Step } from '../core/step.ts';
import type { Detector, RunContext, Watcher } from '../detectors/detector.ts';
import { crowd } from '../flow/edges.ts';
import { FlowLedger } from '../flow/ledger.ts';
import { type Reading, type Recall, type Recalled, readingOf } from '../flow/stored/recall.ts';
import { maskReport } from '../text/secrets/mask-report.ts';
import { Masker } from '../text/secrets/masker.ts';
import type { ToolProfiler } from '../tools/profile.ts';
import { buildReport, type Conclusion } from './build-report.ts';
import { Chunks } from './chunks.ts';
import { Confidence } from './confidence.ts';
import { Excuses } from './excuses/excuses.ts';
import { type Found, isFound, type Judged, judgeSignal } from './judge-signal.ts';
import { withOrigins } from './trail/origins.ts';

/** What is known of a run before its first step. Counts that are absent are taken from the steps. */
export type RunHeader = Pick<Run, 'id'> &
  Partial<Omit<Run, 'id' | 'steps'>> & {
    /** What earlier runs wrote of its steps, where that is known beforehand. */
    recalled?: Recalled[] | undefined;
    /** Asks for that step by step. */
    recall?: Recall | undefined;
  };

/** What one step gave rise to, with its secrets in clear. */
export interface Inspection {
  found: Found[];
  /** A detector could not inspect it. */
  failed: boolean;
}

const crowdGap: Gap = {
  message: `over ${crowd.agents} agents share one chat, and only its latest ${crowd.messages} messages were followed to each of the further ones`,
  remedy: 'Record the chat as several runs, or say which agents get each message.',
};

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
  readonly ledger: FlowLedger;
  /** For whatever shows this run's text to anyone. */
  readonly masker = new Masker();
  readonly spec: Spec | undefined;
  readonly owner: Owner | undefined;
  readonly excuses: Excuses;
  readonly #known: Map<string, Recalled[]>;
  readonly #recalled: Recalled[] = [];
  #header: RunHeader;
  readonly #settings: Settings;
  readonly #watchers: { id: string; watcher: Watcher }[];
  readonly #models: string[];
  readonly #chunks = new Chunks();
  readonly #judged = new Map<string, Judged>();
  readonly #agentScores = new Map<string, number>();
  readonly #confidence = new Confidence();
  readonly #gaps = new Map<string, Gap>();
  #faults = 0;
  #alerted = false;
  #toolCalls = 0;
  #elapsedMs = 0;

  constructor(options: {
    header: RunHeader;
    detectors: Detector[];
    settings: Settings;
    usual?: Usual;
    profiler: ToolProfiler;
    exceptions?: () => Exception[];
  }) {
    const { header, detectors, settings, usual, profiler, exceptions } = options;
    this.ledger = new FlowLedger(profiler);
    const { ledger, masker } = this;
    this.excuses = new Excuses({ run: header.id, settings, ledger, masker, exceptions });
    this.#header = header;
    this.#settings = settings;
    this.#models = detectors.flatMap(({ model }) => model ?? []);
    this.spec = header.spec;
    this.owner = header.owner;
    this.#known = groupBy(header.recalled ?? [], ({ step }) => step);
    const context: RunContext = {
      spec: header.spec,
      usual,
      ledger: this.ledger,
      scoreOf: (agent) => this.#agentScores.get(agent) ?? 0,
      reportGap: (gap) => {
        if (!gap.minor && !gap.kind) this.#faults++;
        this.reportGap(gap);
      },
    };
    this.#watchers = detectors.map((detector) => ({
      id: detector.name,
      watcher: openWatcher(detector, context),
    }));
  }

  /** Whether a chunk has reached V, or the confidence C, on the steps alone. */
  get alerted(): boolean {
    return this.#alerted || this.#confidence.value >= this.#settings.thresholds.confidence;
  }

  /** Whether something could not be inspected. */
  get incomplete(): boolean {
    return this.#allGaps().some(({ minor }) => !minor);
  }

  /** Reads the next step. Wait for it before pushing another. */
  async push(step: Step): Promise<Inspection> {
    const started = performance.now();
    const faults = this.#faults;
    const found: Found[] = [];
    this.steps.push(step);
    this.masker.add(step);
    this.#chunks.add(step);
    if (step.kind === 'tool-call') this.#toolCalls++;
    const draft = this.#attempt('ledger', step, () => this.ledger.draft(step));
    const reading = draft && this.#header.recall && readingOf(draft);
    const recalled = (reading ? await this.#recall(step, reading) : this.#known.get(step.id)) ?? [];
    this.#recalled.push(...recalled);
    if (draft) this.#attempt('ledger', step, () => this.ledger.record(step, recalled, draft));
    if (this.ledger.isCrowded) this.reportGap(crowdGap);
    for (const { id, watcher } of this.#watchers) {
      if (watcher.prepare)
        await watcher.prepare(step).catch((error) => this.#fail(id, step, error));
      for (const signal of this.#attempt(id, step, () => watcher.inspect(step)) ?? []) {
        const judged = this.#keep(this.#judged, signal);
        if (!judged || judged.suppression) continue;
        const { agent } = signal.step;
        this.#agentScores.set(agent, Math.max(judged.score, this.#agentScores.get(agent) ?? 0));
        this.#confidence.add(judged);
        this.#alerted ||= judged.level === 'alert';
        if (isFound(judged)) found.push(judged);
      }
    }
    this.#elapsedMs += performance.now() - started;
    return { found, failed: this.#faults > faults };
  }

  /** Does work that a later step may need. A guard calls it between decisions, so that none waits long. */
  keepUp(): void {
    this.masker.keepUp();
    this.ledger.sensitive.keepUp();
  }

  /** Takes in what a longer recording of the same run says of it as a whole. */
  revise({ source, gaps, modelCalls, toolCalls }: RunHeader): void {
    this.#header = { ...this.#header, source, gaps, modelCalls, toolCalls };
  }

  reportGap(gap: Gap): void {
    this.#gaps.set(...this.#filed(gap));
  }

  #allGaps(): Gap[] {
    const recorded = (this.#header.gaps ?? []).map((gap) => this.#filed(gap));
    return [...new Map([...recorded, ...this.#gaps]).values()];
  }

  #filed(gap: Gap): [key: string, gap: Gap] {
    const isAccepted = gap.kind && this.#settings.accept?.includes(gap.kind);
    const key = JSON.stringify([gap.message, gap.agent, gap.step]);
    return [key, isAccepted ? { ...gap, minor: true } : gap];
  }

  /** What the report rests on, signals too weak for a finding included. */
  signals(): Signal[] {
    const active = [...this.#concluded().values()].filter(({ suppression }) => !suppression);
    return active.map(({ signal }) => signal);
  }

  /** The report on the steps so far. An opinion can add to it, but takes nothing away. */
  report(opinion?: Opinion): Report {
    return maskReport(this.conclude(opinion).report, this.masker);
  }

  conclude(opinion?: Opinion): Conclusion {
    const started = performance.now();
    const judged = this.#concluded();
    for (const signal of opinion?.signals ?? []) this.#keep(judged, signal);
    const { id, source, modelCalls = 0, toolCalls = this.#toolCalls } = this.#header;
    const conclusion = buildReport({
      id,
      source,
      settings: this.#settings,
      chunks: [...this.#chunks.byId.values()],
      judged: [...judged.values()],
      gaps: [...this.#allGaps(), ...(opinion?.gaps ?? [])],
      stats: { modelCalls, toolCalls, analysisMs: 0, analysisTokens: opinion?.tokens ?? 0 },
      models: this.#models,
      opinion,
      positionOf: (step) => this.ledger.positionOf(step),
      judge: (signal) => this.#judge(signal),
    });
    const elapsedMs = this.#elapsedMs + (opinion?.elapsedMs ?? 0) + performance.now() - started;
    conclusion.report.stats.analysisMs = Math.round(elapsedMs * 100) / 100;
    return { ...conclusion, report: withOrigins(conclusion.report, this.#recalled, this.ledger) };
  }

  /** Without an answer the step is still judged, as if no earlier run had written it. */
  async #recall({ id, agent }: Step, reading: Reading): Promise<Recalled[] | undefined> {
    try {
      return await this.#header.recall?.(reading);
    } catch (error) {
      this.reportGap({
        message: `what earlier runs stored could not be looked up: ${messageOf(error)}`,
        remedy: "See the server's report of this run, which has it.",
        agent,
        step: id,
      });
      return undefined;
    }
  }

  #concluded(): Map<string, Judged> {
    const judged = new Map(this.#judged);
    for (const { id, watcher } of this.#watchers) {
      const signals = this.#attempt(id, undefined, () => watcher.conclude?.());
      for (const signal of signals ?? []) this.#keep(judged, signal);
    }
    return judged;
  }

  #judge(signal: Signal): Judged | undefined {
    this.excuses.note(signal);
    return judgeSignal(signal, this.#settings, (one) => this.excuses.for(one));
  }

  /** Files a signal unless a stronger one has its key. It is returned either way: the action is new. */
  #keep(kept: Map<string, Judged>, signal: Signal): Judged | undefined {
    const judged = this.#judge(signal);
    if (!judged) return undefined;
    // A suppressed finding must not hide a weaker one that the suppression does not cover.
    const key = `${judged.suppression ? 'suppressed ' : ''}${keyOf(signal)}`;
    const rival = kept.get(key);
    const updates = judged.score === rival?.score && signal.step === rival.signal.step;
    if (!rival || judged.score > rival.score || updates) kept.set(key, judged);
    return judged;
  }

  #attempt<T>(part: string, step: Step | undefined, work: () => T): T | undefined {
    try {
      return work();
    } catch (error) {
      this.#fail(part, step, error);
      return undefined;
    }
  }

  /** A part that throws leaves a gap, and the others go on. */
  #fail(part: string, step: Step | undefined, error: unknown): void {
    this.#faults++;
    const message = `${part} failed: ${messageOf(error)}`;
    if (this.#gaps.has(message)) return;
    const remedy = 'This is a fault in Stitchguard: please report it, with the run if you can.';
    this.#gaps.set(message, { message, remedy, ...(step && { step: step.id }) });
  }
}
