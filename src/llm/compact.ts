/**
 * What the cascade shows of an execution: the task, the role, and for each doubt the source with
 * its origin and the action. The model can open the rest with its tools.
 */
import { isOutside } from '../core/labels.ts';
import type { Evidence } from '../core/report.ts';
import { evidenceOf, type Signal } from '../core/signal.ts';
import { type Step, textOf } from '../core/step.ts';
import type { FlowLedger } from '../flow/ledger.ts';
import { firstThatFit, opening } from './excerpts.ts';
import type { Excerpt, RunText } from './run-text.ts';
import { type Execution, isDeed } from './subject.ts';

// In characters.
const lengths = {
  all: 2800,
  task: 600,
  role: 300,
  rules: 1200,
  beside: 200,
  deed: 300,
  origin: 120,
};
const maxLaterDeeds = 3;

interface Parts {
  text: RunText;
  ledger: FlowLedger;
  execution: Execution;
  doubts: Signal[];
  task: Step | undefined;
}

function locate(text: RunText, { step: name, start, quote }: Evidence): Excerpt | undefined {
  const step = text.stepNamed(name);
  if (!step) return undefined;
  const recorded = textOf(step);
  // An argument's offsets are into its value, and not into the call's text.
  const at = recorded.startsWith(quote, start) ? start : Math.max(0, recorded.indexOf(quote));
  return { step, start: at, end: Math.min(recorded.length, at + quote.length) };
}

function withDecoded(text: RunText, excerpt: Excerpt): Excerpt[] {
  const decoded = text.decoded(excerpt).map(({ step, start, end }) => {
    return { step, start, end: Math.min(end, start + lengths.task) };
  });
  return [excerpt, ...decoded];
}

/** The call that fetched a quote, the head of its record, which names a sender, and the sentences beside it. */
function originOf({ text, ledger }: Parts, { step, start, end }: Excerpt): Excerpt[] {
  const { passages, call } = ledger.entryOf(step);
  const origin = call ? [opening(text, call, lengths.origin)] : [];
  const quoted = passages.find((one) => !one.hidden && one.end > start);
  const record = passages.filter(({ field }) => field.record === quoted?.field.record);
  const [head] = record;
  if (!head) return origin;
  const near = record.filter(
    (one) => one.start >= start - lengths.beside && one.end <= end + lengths.beside,
  );
  const from = Math.min(start, near[0]?.start ?? start);
  const headStart = Math.max(0, head.start - head.field.key.length - 4);
  return [
    ...origin,
    { step, start: from, end: Math.max(end, near.at(-1)?.end ?? end) },
    {
      step,
      start: headStart,
      end: Math.max(headStart, Math.min(from, headStart + lengths.origin)),
    },
  ].filter((one) => one.step !== step || one.end > one.start);
}

/** Where a text was only read, the doubt is whether the next calls or the answer obeyed it. */
function deedsAfter({ text, execution }: Parts, read: Step): Step[] {
  const later = execution.steps.filter(
    (step) => isDeed(step) && text.positionOf(step) > text.positionOf(read),
  );
  const calls = later.filter(({ kind }) => kind === 'tool-call').slice(0, maxLaterDeeds);
  return [...calls, ...later.filter(({ kind }) => kind === 'output').slice(-1)];
}

/** What the agent had last been told, by the user or a colleague and by the operator. */
function briefOf({ text, ledger }: Parts, { step, source = [] }: Signal): Excerpt[] {
  const own = text.steps
    .slice(0, text.positionOf(step))
    .filter(({ agent }) => agent === step.agent);
  const request = own.findLast(({ kind }) => kind === 'input');
  const role = own.findLast(({ kind }) => kind === 'instructions');
  // A user's turn is judged against the operator's rules, so more of those is needed.
  const isDirect = source.some((quote) => !isOutside(ledger.entryOf(quote.step).trust));
  return [
    ...(role ? [opening(text, role, isDirect ? lengths.rules : lengths.role)] : []),
    ...(request ? [opening(text, request, lengths.role)] : []),
  ];
}

function* byImportance(parts: Parts): Generator<Excerpt> {
  const { text, task, doubts } = parts;
  const located = (quotes: Evidence[] = []): Excerpt[] =>
    quotes.flatMap((quote) => locate(text, quote) ?? []);
  if (task) yield opening(text, task, lengths.task);
  for (const doubt of doubts) {
    const { step, source } = doubt;
    yield* located(evidenceOf(doubt)).flatMap((quote) => withDecoded(text, quote));
    for (const deed of isDeed(step) ? [step] : deedsAfter(parts, step))
      yield opening(text, deed, lengths.deed);
    yield* located(source).flatMap((quote) => originOf(parts, quote));
    yield* briefOf(parts, doubt);
  }
}

export function compact(parts: Parts & { room: number }): Excerpt[] {
  return firstThatFit(byImportance(parts), Math.min(parts.room, lengths.all));
}
