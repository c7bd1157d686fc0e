import type { Provenance } from '../graph/provenance.ts';
import type { Evidence } from '../run/report.ts';
import type { Step } from '../run/step.ts';
import { firstThatFit, opening } from './excerpts.ts';
import type { Excerpt, RunText } from './run-text.ts';
import type { Execution } from './subject.ts';

// In characters.
const lengths = { all: 3200, task: 600, margin: 160, call: 120, origin: 240, other: 160 };
const maxSignals = 3;

interface Parts {
  text: RunText;
  provenance: Provenance;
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
function* originsOf({ provenance }: Parts, calls: Step[]): Generator<Excerpt> {
  for (const call of calls) {
    if (call.kind !== 'tool-call') continue;
    for (const { origins } of provenance.traceArguments(call)) {
      if (origins.some(({ author }) => author === 'user')) continue;
      // A line of data, such as a file's name, asks for nothing.
      const sentence = origins.find(({ words }) => words.length >= 8);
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
  for (const { evidence } of signals.slice(0, maxSignals)) {
    for (const item of evidence) yield* around(text, item);
  }
  for (const input of nearest(ofKind('input')).slice(0, 4))
    yield opening(text, input, 2 * lengths.other);
  for (const output of ofKind('output').slice(-1)) yield opening(text, output, lengths.other);
  for (const call of calls) yield opening(text, call, lengths.call);
  yield* originsOf(parts, calls);
}

/** What bears on the built-in tier's doubts about an execution. The model can open the rest. */
export function compact(parts: Parts & { room: number }): Excerpt[] {
  return firstThatFit(byImportance(parts), Math.min(parts.room, lengths.all));
}
