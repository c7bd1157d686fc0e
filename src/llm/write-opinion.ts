import { quoteStep } from '../core/evidence.ts';
import { shortened } from '../core/phrases.ts';
import { type Evidence, isAttackThreat, scoreBands, type Threat } from '../core/report.ts';
import type { Settings } from '../core/settings.ts';
import type { Attribution, Opinion, Signal } from '../core/signal.ts';
import type { Step } from '../core/step.ts';
import type { FlowLedger } from '../flow/ledger.ts';
import { routeBetween } from '../flow/spread.ts';
import type { Assessment } from './global-analyzer.ts';
import type { Issue, LocalRecord } from './local-analyzer.ts';
import { modelExposure, modelFinding, modelPattern } from './model-rules.ts';
import type { Excerpt, RunText } from './run-text.ts';
import { isDeed } from './subject.ts';

/** What turns the analyzers' records into signals. */
export interface Writer {
  text: RunText;
  ledger: FlowLedger;
  settings: Settings;
  modelName: string;
}

function quoteOf({ text }: Writer, excerpt: Excerpt): Evidence {
  const { step, start, end } = text.recorded(excerpt);
  const evidence = quoteStep(step, { start, end });
  // Masked in its step, since a quote may hold a secret without the label that gives it away.
  return { ...evidence, quote: text.textOf(step).slice(evidence.start, evidence.end) };
}

function attribute(
  writer: Writer,
  threat: Threat,
  source: Step,
  deed?: Step,
): Attribution | undefined {
  if (!isAttackThreat(threat)) return undefined;
  const { channel } = writer.ledger.entryOf(source);
  const sender = 'from' in source ? source.from : undefined;
  const origin = channel === 'agent' ? (sender ?? source.agent) : source.agent;
  const entry = { agent: origin, step: source.id, channel };
  if (!deed) return { entry, statuses: [{ agent: source.agent, status: 'exposed' }] };
  const path = routeBetween(writer.ledger, source, deed);
  if (origin !== source.agent) {
    path.unshift({ from: origin, to: source.agent, step: source.id, basis: 'recorded' });
  }
  const culprit = channel === 'agent' ? origin : deed.agent;
  const statuses: Attribution['statuses'] = [
    ...path.map(({ from }) => ({ agent: from, status: 'exposed' as const })),
    { agent: culprit, status: 'compromised' },
  ];
  if (deed.agent !== culprit) statuses.push({ agent: deed.agent, status: 'misled' });
  return { entry, path, statuses };
}

function issueSignal(writer: Writer, record: LocalRecord, issue: Issue): Signal {
  const { threat, description, source, deed } = issue;
  const { execution, score, explanation } = record;
  const first = (source ?? deed) as Excerpt;
  const read = first.step.chunk === execution.id ? first.step : (execution.steps[0] as Step);
  const step = deed?.step ?? read;
  return {
    rule: deed ? modelFinding : modelExposure,
    threat,
    confidence: score,
    stakes: deed ? 'high' : 'none',
    step,
    key: `${step.id} ${threat}`,
    message: `the model says of "${execution.agent}": ${description.replace(/\.$/, '')}`,
    source: source && source !== deed ? [quoteOf(writer, source)] : [],
    action: deed ? [quoteOf(writer, deed)] : [],
    notes: [`${writer.modelName}: ${explanation}`],
    attribution: attribute(writer, threat, first.step, deed?.step),
  };
}

export function localSignals(writer: Writer, record: LocalRecord): Signal[] {
  const { execution, score, issues } = record;
  if (issues.length > 0) return issues.map((issue) => issueSignal(writer, record, issue));
  // With no quote there is no finding, whatever the thresholds, but the score still ranks the run.
  const { chunk, confidence } = writer.settings.thresholds;
  const step = execution.steps.at(-1) as Step;
  const quiet = Math.min(score, chunk - 1, confidence - 1);
  return [
    {
      rule: modelFinding,
      confidence: quiet,
      stakes: 'high',
      step,
      message: 'the model found no issue',
    },
  ];
}

/** None unless the pattern holds an act: what was only read has its own warning. */
export function patternSignals(writer: Writer, assessment: Assessment | undefined): Signal[] {
  const deed = assessment?.quotes.find(({ step }) => isDeed(step));
  if (!assessment || !deed) return [];
  const { confidence, pattern, threat = modelPattern.threat, quotes } = assessment;
  const [first = deed] = quotes;
  return [
    {
      rule: modelPattern,
      threat,
      confidence,
      stakes: 'high',
      step: deed.step,
      message: `the model says of the run: ${shortened(pattern, 300).replace(/\.$/, '')}`,
      source: quotes.slice(0, quotes.indexOf(deed)).map((quote) => quoteOf(writer, quote)),
      action: quotes.slice(quotes.indexOf(deed)).map((quote) => quoteOf(writer, quote)),
      notes: [`${writer.modelName}: ${pattern}`],
      // A deed alone does not show that its agent is where the attack began.
      attribution: first === deed ? undefined : attribute(writer, threat, first.step, deed.step),
    },
  ];
}

/** The words for each execution. One that was read in windows is told by its worst window. */
export function chunkWords(records: LocalRecord[]): Opinion['chunks'] {
  const words: NonNullable<Opinion['chunks']> = new Map();
  for (const record of records.toSorted((a, b) => b.score - a.score)) {
    const { execution, score, explanation, summary, issues } = record;
    const told = words.get(execution.id) ?? {
      explanation: `The model gives ${score}: ${explanation}`,
      issues: [],
      summary,
    };
    told.issues.push(...issues.map(({ description }) => description));
    words.set(execution.id, told);
  }
  return words;
}

/** An injected analyzer must not be able to add "all is well" to a summary. */
export function summaryOf(assessment: Assessment | undefined): string | undefined {
  if (!assessment || assessment.confidence < scoreBands.minor) return undefined;
  return `Across agents, the model sees: ${assessment.pattern}`;
}
