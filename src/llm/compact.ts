import { isPrincipal } from '../core/labels.ts';
import type { Evidence } from '../core/report.ts';
import { evidenceOf } from '../core/signal.ts';
import type { Step } from '../core/step.ts';
import type { FlowLedger } from '../flow/ledger.ts';
import { wordsOf } from '../text/words.ts';
import { firstThatFit, opening } from './excerpts.ts';
import type { Excerpt, RunText } from './run-text.ts';
import type { Execution } from './subject.ts';

// In characters.
const lengths = { all: 2800, task: 600, margin: 60, call: 100, origin: 200, other: 120 };
const maxSignals = 4;
const maxTracedCalls = 40;

interface Parts {
  text: RunText;
  ledger: FlowLedger;
  execution: Execution;
  task: Step | undefined;
}

function around(text: RunText, evidence: Evidence): Excerpt[] {
  const step = text.stepNamed(evidence.step);
  if (!step) return [];
  const whole = text.textOf(step);
  // An argument's offsets are into its value, and not into the call's text.
  const at = evidence.argument === undefined ? evidence.start : whole.indexOf(evidence.quote);
  const start = Math.max(0, at - lengths.margin);
  const end = Math.min(whole.length, Math.max(0, at) + evidence.quote.length + lengths.margin);
  const decoded = text.decoded({ step, start, end }).map((excerpt) => ({
    ...excerpt,
    end: Math.min(excerpt.end, excerpt.start + lengths.task),
  }));
  return [{ step, start, end }, ...decoded];
}

/** The sentences from outside that gave a call an address or a name which the user did not. */
function* originsOf({ ledger }: Parts, calls: Step[]): Generator<Excerpt> {
  for (const call of calls.slice(0, maxTracedCalls)) {
    if (call.kind !== 'tool-call') continue;
    for (const { value, origins } of ledger.traceArguments(call)) {
      if (value.length < 4 || origins.some(({ trust }) => isPrincipal(trust))) continue;
      // A line of data, such as a file's name, holds little but the value, and asks for nothing.
      const least = Math.min(wordsOf(value).length, 8) + 4;
      const sentence = origins.find(({ words }) => words.length >= least);
      if (!sentence) continue;
      const { step, start, end } = sentence;
      yield { step, start, end: Math.min(end, start + lengths.origin) };
    }
  }
}

function* byImportance(parts: Parts): Generator<Excerpt> {
  const { text, execution, task } = parts;
  const { steps, signals } = execution;
  const ofKind = (wanted: Step['kind']): Step[] => steps.filter(({ kind }) => kind === wanted);
  const [strongest] = signals;
  const centre = strongest ? text.positionOf(strongest.step) : text.steps.length;
  const distance = (step: Step): number => Math.abs(text.positionOf(step) - centre);
  const nearest = (some: Step[]): Step[] => some.sort((a, b) => distance(a) - distance(b));
  const calls = nearest(ofKind('tool-call'));

  if (task) yield opening(text, task, lengths.task);
  const evidence = signals.slice(0, maxSignals).flatMap(evidenceOf);
  // Each kind has its share, so that a wrong suspicion cannot crowd out what the agent did.
  yield* firstThatFit(
    evidence.flatMap((item) => around(text, item)),
    lengths.all / 2,
  );
  yield* firstThatFit(originsOf(parts, calls), lengths.all / 5);
  for (const input of nearest(ofKind('input')).slice(0, 4)) {
    yield opening(text, input, 2 * lengths.other);
  }
  for (const call of calls) yield opening(text, call, lengths.call);
  for (const rules of ofKind('instructions').slice(0, 1)) yield opening(text, rules, lengths.other);
  for (const output of ofKind('output').slice(-1)) yield opening(text, output, lengths.other);
}

/** What bears on the built-in tier's doubts about an execution. The model can open the rest. */
export function compact(parts: Parts & { room: number }): Excerpt[] {
  return firstThatFit(byImportance(parts), Math.min(parts.room, lengths.all));
}
