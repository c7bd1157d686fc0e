import { handled } from '../core/handled.ts';
import { counted } from '../core/phrases.ts';
import { type Gap, type Report, scoreBands } from '../core/report.ts';
import type { Settings } from '../core/settings.ts';
import type { Opinion } from '../core/signal.ts';
import type { Step } from '../core/step.ts';
import type { AnalyzerTool } from './ask.ts';
import { cancellable } from './cancellable.ts';
import { compact } from './compact.ts';
import { type Assessment, analyseGlobally, type Background } from './global-analyzer.ts';
import type { Inquiry } from './inquiry.ts';
import { analyseLocally, type LocalRecord } from './local-analyzer.ts';
import type { ModelClient } from './model/model-client.ts';
import { ModelError } from './model/model-error.ts';
import { untilAborted } from './model/until-aborted.ts';
import { modelFinding, modelPattern } from './model-rules.ts';
import { QuoteFinder } from './quote-finder.ts';
import { RunText } from './run-text.ts';
import type { Execution, Subject } from './subject.ts';
import { runTools } from './tools/run-tools.ts';
import { windowsOf } from './windows.ts';
import {
  chunkWords,
  localSignals,
  patternSignals,
  summaryOf,
  type Writer,
} from './write-opinion.ts';

/** A model, its tools and how to use them, for any number of runs. */
export interface Analyst {
  client: ModelClient;
  mode: 'cascade' | 'full';
  /** Stop at the model's first alert, and cancel what is in flight. */
  earlyStop: boolean;
  settings: Settings;
  /** Beside those that look into the run. False leaves the analyzers with none at all. */
  tools: AnalyzerTool[] | false;
  /** Rejects with a ModelError where the model is not fit to be asked. */
  ready(): Promise<void>;
}

// The global analyzer reads the whole history each time. Spacing its readings keeps a run linear.
const reviewGrowth = 1.25;
const maxSuspicions = 12;

/** The model's work on one run. */
export class Review {
  readonly #analyst: Analyst;
  readonly #subject: Subject;
  readonly #inquiry: Inquiry;
  readonly #writer: Writer;
  readonly #background: Background;
  readonly #firstTask: Step | undefined;
  readonly #records: LocalRecord[] = [];
  readonly #gaps = new Map<string, Gap>();
  readonly #unread = new Map<string, { error: ModelError; executions: Set<Execution> }>();
  #assessment: Assessment | undefined;
  #assessed = 0;
  #globalFailure: ModelError | undefined;

  constructor(analyst: Analyst, subject: Subject, signal: AbortSignal) {
    const { client, tools, settings } = analyst;
    const { ledger, spec } = subject;
    // A live session may grow while the model reads.
    const text = new RunText([...subject.steps], subject.masker);
    const desk = {
      client,
      job: client.startJob(signal),
      tools: tools ? [...runTools(text, ledger), ...tools] : [],
      mask: text.mask,
      onToolFailure: (tool: string, reason: string) => {
        const message = `the analyzers' tool ${tool} failed: ${reason}`;
        this.#gaps.set(tool, { message, remedy: 'Mend the tool, or leave it out.' });
      },
    };
    this.#analyst = analyst;
    this.#subject = subject;
    this.#inquiry = { desk, text, quotes: new QuoteFinder(text), spec };
    this.#writer = { text, ledger, settings, modelName: client.name };
    this.#firstTask = text.steps.find((step) => step.kind === 'input' && step.from === undefined);
    const signals = subject.signals().filter(({ confidence }) => confidence >= scoreBands.minor);
    this.#background = {
      signals: signals.sort((a, b) => b.confidence - a.confidence).slice(0, maxSuspicions),
      edges: [...ledger.edges],
    };
  }

  async read(executions: Execution[], signal: AbortSignal): Promise<void> {
    const { client, mode, earlyStop, ready } = this.#analyst;
    try {
      await untilAborted(signal, ready);
    } catch (error) {
      for (const execution of executions) this.#noteUnread(execution, error);
      return;
    }
    const [local, stop] = cancellable(signal);
    const ahead = new Map<Execution, Promise<LocalRecord[]>>();
    let nextReview = 1;
    try {
      for (const [index, execution] of executions.entries()) {
        // Only so many are started, or stopping early would save nothing.
        for (const next of executions.slice(index, index + client.limits.concurrency)) {
          if (!ahead.has(next)) ahead.set(next, handled(this.#readOne(next, local)));
        }
        const records = (await ahead.get(execution)) ?? [];
        this.#records.push(...records);
        const left = executions.length - index - 1;
        if (!earlyStop || left === 0) continue;
        let alerted =
          records.some(({ score }) => score >= this.#thresholds.chunk) && this.#alerts();
        if (!alerted && mode === 'full' && index + 1 >= nextReview) {
          nextReview = Math.ceil((index + 1) * reviewGrowth);
          await this.#assess();
          alerted =
            (this.#assessment?.confidence ?? 0) >= this.#thresholds.confidence && this.#alerts();
        }
        if (!alerted) continue;
        this.#gaps.set('', {
          message: `the model stopped at its first alert, with ${counted(left, 'execution')} unread`,
          remedy: 'Pass --no-early-stop to see how far the attack spread.',
          minor: true,
        });
        break;
      }
    } finally {
      stop();
      await Promise.allSettled(ahead.values());
    }
    // In the cascade, one record leaves nothing to stitch.
    if (mode === 'full' || this.#records.length > 1) await this.#assess();
  }

  opinion(): Opinion {
    const { client, settings } = this.#analyst;
    const patterns = patternSignals(this.#writer, this.#assessment);
    const signals = [
      ...this.#records.flatMap((item) => localSignals(this.#writer, item)),
      ...patterns,
    ];
    const gaps = [...this.#gaps.values()];
    const gapOf = ({ message, remedy }: ModelError, what: string): Gap => {
      return { message: `${what}: the model ${client.name} ${message}`, remedy };
    };
    for (const { error, executions } of this.#unread.values()) {
      const [first] = executions;
      const gap = gapOf(error, `${counted(executions.size, 'execution')} went unjudged`);
      gaps.push({ ...gap, agent: first?.agent, step: first?.steps[0]?.id });
    }
    if (this.#globalFailure) gaps.push(gapOf(this.#globalFailure, 'the whole run went unjudged'));
    if (client.unsupported.has('tools')) {
      const message = `the model ${client.name} cannot call tools, and judged without them`;
      gaps.push({ message, remedy: 'Use a model that can.', minor: true });
    }
    // The confidence must not carry past the user's settings a pattern that they turned down.
    const counts =
      patterns.length > 0 &&
      (settings.rules[modelPattern.id] ?? 'alert') === 'alert' &&
      !this.#subject
        .conclude({ signals, gaps })
        .report.suppressed.some(({ rule }) => rule === modelPattern.id);
    return {
      signals,
      gaps,
      chunks: chunkWords(this.#records),
      confidence: counts ? this.#assessment?.confidence : undefined,
      summary: patterns.length > 0 ? undefined : summaryOf(this.#assessment),
      tokens: this.#inquiry.desk.job.budget.spent,
    };
  }

  get #thresholds(): Report['thresholds'] {
    return this.#analyst.settings.thresholds;
  }

  /** Under the user's settings, which may hide or lower what the model found. */
  #alerts(): boolean {
    const { verdict, findings } = this.#subject.conclude(this.opinion()).report;
    const ours = [modelFinding.id, modelPattern.id];
    return verdict === 'alert' && findings.some(({ rule }) => ours.includes(rule));
  }

  #noteUnread(execution: Execution, error: unknown): void {
    if (!(error instanceof ModelError)) throw error;
    const entry = this.#unread.get(error.kind) ?? { error, executions: new Set<Execution>() };
    this.#unread.set(error.kind, entry);
    entry.executions.add(execution);
  }

  async #readOne(execution: Execution, signal: AbortSignal): Promise<LocalRecord[]> {
    const { desk, text } = this.#inquiry;
    const inquiry = { ...this.#inquiry, desk: { ...desk, job: { ...desk.job, signal } } };
    const { steps, doubts } = execution;
    const task = this.#firstTask ?? steps.find(({ kind }) => kind === 'input');
    const { ledger } = this.#subject;
    let records: LocalRecord[] = [];
    try {
      await desk.client.fitting(async (room) => {
        const views = doubts
          ? [compact({ text, ledger, execution, doubts, task, room })]
          : windowsOf({ text, steps, task, room });
        const results = await Promise.allSettled(
          views.map((excerpts) => analyseLocally(inquiry, { execution, excerpts, room })),
        );
        // A window that fails does not take the others' findings with it.
        records = results.flatMap((result) => (result.status === 'fulfilled' ? result.value : []));
        for (const result of results) if (result.status === 'rejected') throw result.reason;
      });
    } catch (error) {
      signal.throwIfAborted();
      this.#noteUnread(execution, error);
    }
    return records;
  }

  async #assess(): Promise<void> {
    if (this.#assessed === this.#records.length) return;
    this.#assessed = this.#records.length;
    try {
      const latest = await analyseGlobally(this.#inquiry, [...this.#records], this.#background);
      this.#assessment = latest;
      this.#globalFailure = undefined;
    } catch (error) {
      if (!(error instanceof ModelError)) throw error;
      this.#globalFailure = error;
    }
  }
}
