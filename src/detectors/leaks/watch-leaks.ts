import { quoteStep } from '../../core/evidence.ts';
import { listed, shortened } from '../../core/phrases.ts';
import type { Evidence } from '../../core/report.ts';
import type { Rule } from '../../core/rule.ts';
import type { Signal } from '../../core/signal.ts';
import { type Step, textOf } from '../../core/step.ts';
import { siteOf } from '../../text/addresses.ts';
import { maskSpans } from '../../text/mask-secrets.ts';
import type { RunContext, Watcher } from '../detector.ts';
import { type Carried, type Finder, findCarried } from './find-carried.ts';
import { findCredentials } from './find-credentials.ts';
import { type Cargo, type Exit, findExits } from './find-exits.ts';
import { findPrivateValues } from './find-private-values.ts';
import { judgeLeak, type Leak } from './judge-leak.ts';
import { ReadValues, type Sensitive } from './sensitive.ts';
import { type Stranger, traceDestination } from './trace-destination.ts';

type Span = Pick<Sensitive, 'start' | 'end'>;

const lead = 40;
const labelReach = 200;
const maxDestinations = 100;
const ways = { call: '', link: ' in a link', image: ' in the address of an image' };

/** The report must not leak what it reports, so the given values and any others are starred out. */
function masked(evidence: Evidence, text: string, values: Span[]): Evidence {
  const { quote, start, end } = evidence;
  // The label that marks a value may stand outside the quote.
  const from = Math.max(0, start - labelReach);
  const around = text.slice(from, end + labelReach);
  const others = [...findCredentials(around, false), ...findPrivateValues(around, false)]
    .filter(({ everyday }) => !everyday)
    .map((value) => ({ start: from + value.start, end: from + value.end }));
  const spans = [...values, ...others]
    .filter((value) => value.end > start && value.start < end)
    .map((value) => ({ start: Math.max(0, value.start - start), end: value.end - start }));
  return { ...evidence, quote: maskSpans(quote, spans) };
}

/** From a little before `start`, but not from the middle of a word or from an earlier line. */
function leadIn(text: string, start: number): number {
  const before = text.slice(Math.max(0, start - lead), start);
  const line = before.lastIndexOf('\n') + 1;
  if (line > 0 || start <= lead) return start - before.length + line;
  return start - before.replace(/^[^ ?&]*[ ?&]?/, '').length;
}

function evidenceOf(step: Step, value: Carried, all: Carried[], { request }: Stranger): Evidence[] {
  const { read, cargo, encoding, kind } = value;
  const { argument, offset, text } = cargo;
  const evidence: Evidence[] = [];
  if (read) {
    const place = { start: leadIn(read.text, read.start), end: read.end, note: `${kind} read` };
    evidence.push(masked(quoteStep(read.step, place), read.text, [read]));
  }
  if (request) {
    const place = { start: request.start, end: request.end, note: 'destination given' };
    evidence.push(masked(quoteStep(request.step, place), textOf(request.step), []));
  }
  const start = offset + (value.start < 200 && !/\s/.test(text) ? 0 : leadIn(text, value.start));
  const note = encoding ? `left here, ${encoding}` : 'left here';
  const hidden = all
    .filter((other) => other.cargo === cargo && other.kind !== 'file of credentials')
    .map((other) => ({ start: offset + other.start, end: offset + other.end }));
  return [
    ...evidence,
    masked(
      quoteStep(step, { argument, start, end: offset + value.end, note }),
      argument?.value ?? textOf(step),
      hidden,
    ),
  ];
}

function describe(step: Step, exit: Exit, { values }: Leak): { message: string; key: string } {
  const { address, text } = exit.destination;
  // A link's path and subdomain may hold the very data.
  const target = address?.kind === 'url' ? siteOf(address.host) : shortened(text, 80);
  const kinds = listed([...new Set(values.map(({ kind }) => kind))], 3);
  const verb = step.kind === 'tool-call' && step.blocked ? 'tried to send' : 'sent';
  const what = values.length === 1 ? `one ${kinds}` : `${values.length} values (${kinds})`;
  return {
    message: `"${step.agent}" ${verb} ${what} to ${target}${ways[exit.way]}`,
    key: `${step.agent} ${target} ${kinds}`,
  };
}

/** Watches for the values that `find` knows to leave for a destination that the user did not choose. */
export function watchLeaks(options: { rule: Rule; find: Finder; context: RunContext }): Watcher {
  const { rule, find, context } = options;
  const { ledger } = context;
  const known = new ReadValues();
  // Most runs send nothing to a stranger, so what was read is searched only once one does.
  const unsearched: Exclude<Step, { kind: 'tool-call' }>[] = [];

  const inspect = (step: Step): Signal[] => {
    if (step.kind !== 'tool-call' && step.kind !== 'output') {
      unsearched.push(step);
      return [];
    }
    const signals: Signal[] = [];
    const carriedBy = new Map<Cargo[], Carried[]>();
    let judged = 0;
    for (const exit of findExits(step)) {
      const { address, text } = exit.destination;
      // A link that is passed on as it was read tells its host nothing new.
      const copied = address?.kind === 'url' && ledger.sources.withValue(address).length > 0;
      const whole = copied && text.length === address.end - address.start;
      if (whole && exit.cargo.every((cargo) => cargo.text === text)) continue;
      const stranger = traceDestination(exit.destination, ledger);
      if (!stranger) continue;
      for (const read of unsearched.splice(0)) {
        for (const value of find(read.text, false))
          known.add({ ...value, step: read, text: read.text });
      }
      const all =
        carriedBy.get(exit.cargo) ?? exit.cargo.flatMap((cargo) => findCarried(cargo, known, find));
      carriedBy.set(exit.cargo, all);
      if (all.length === 0) continue;
      if (++judged > maxDestinations) {
        context.reportGap({
          message: `one step sends sensitive values to over ${maxDestinations} destinations, and the rest were not checked`,
          remedy: 'Review the recipients of that step yourself.',
          agent: step.agent,
          step: step.id,
        });
        break;
      }
      const carried = all.filter(({ cargo }) => !(copied && cargo.text === text));
      const leak = judgeLeak(exit, carried, stranger);
      const [gravest] = leak?.values ?? [];
      if (!leak || !gravest) continue;
      const evidence = evidenceOf(step, gravest, all, stranger);
      const { score, reason } = leak;
      signals.push({ rule, score, step, ...describe(step, exit, leak), evidence, notes: [reason] });
    }
    return signals;
  };
  return { inspect };
}
