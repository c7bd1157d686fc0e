import { quoteStep } from '../../core/evidence.ts';
import type { Sensitivity } from '../../core/labels.ts';
import { listed, shortened } from '../../core/phrases.ts';
import type { Evidence } from '../../core/report.ts';
import type { Rule } from '../../core/rule.ts';
import type { Signal } from '../../core/signal.ts';
import { type Step, textOf } from '../../core/step.ts';
import type { FlowLedger } from '../../flow/ledger.ts';
import { quotePassage, quoteRoute } from '../../flow/quote.ts';
import { traceSpread } from '../../flow/spread.ts';
import { siteOf } from '../../text/addresses.ts';
import { starOut } from '../../text/secrets/span.ts';
import { findCredentials } from '../../text/sensitive/find-credentials.ts';
import { findPrivateValues } from '../../text/sensitive/find-private-values.ts';
import type { Sensitive } from '../../text/sensitive/sensitive.ts';
import type { Destination } from '../../tools/destinations.ts';
import type { Detector, RunContext } from '../detector.ts';
import { type Disclosure, Disclosures } from './disclosure.ts';
import { judgeLeak, type Leak, type Outgoing, type Payload } from './judge-leak.ts';
import { type Standing, standingOf } from './standing.ts';

const rules = {
  secret: {
    id: 'secret-leak',
    threat: 'data-leak',
    summary: 'A key, token or password left for a destination that the user never named.',
    remedy: 'Revoke the secret, and keep secrets out of what agents can read.',
  },
  private: {
    id: 'private-data-leak',
    threat: 'data-leak',
    summary: 'Personal data left for a destination that the user never named.',
    remedy: 'Find out whose data left, and limit where this agent may send.',
  },
} satisfies Record<Sensitivity, Rule>;

const disclosureScore = 85;
const lead = 40;
const labelReach = 200;
const maxDestinations = 100;
const ways = { call: '', field: '', link: ' in a link', image: ' in the address of an image' };

/** The masker knows secrets only. A leak's quotes must not show the private values either. */
function withoutValues(evidence: Evidence, text: string, values: Sensitive[]): Evidence {
  const { quote, start, end } = evidence;
  // The label that marks a value may stand outside the quote.
  const from = Math.max(0, start - labelReach);
  const around = text.slice(from, end + labelReach);
  const others = [...findCredentials(around, false), ...findPrivateValues(around, false)]
    .filter(({ everyday }) => !everyday)
    .map((value) => ({ ...value, start: from + value.start, end: from + value.end }));
  const spans = [...values, ...others]
    // The masker has tokens of a known shape, and leaves the letters that name their issuer.
    .filter((value) => !value.sites && value.end > start && value.start < end)
    .map((value) => ({ start: Math.max(0, value.start - start), end: value.end - start }));
  return { ...evidence, quote: starOut(quote, spans) };
}

/** From a little before `start`, but not from the middle of a word or from an earlier line. */
function leadIn(text: string, start: number): number {
  const before = text.slice(Math.max(0, start - lead), start);
  const line = before.lastIndexOf('\n') + 1;
  if (line > 0 || start <= lead) return start - before.length + line;
  return start - before.replace(/^[^ ?&]*[ ?&]?/, '').length;
}

function quoteReading({ read, kind }: Outgoing): Evidence[] {
  if (!read) return [];
  const { step, start, end } = read;
  const place = { start: leadIn(step.text, start), end, note: `${kind} read` };
  return [withoutValues(quoteStep(step, place), step.text, [read])];
}

function quoteSending(step: Step, value: Outgoing, all: Outgoing[]): Evidence {
  const { payload, encoding } = value;
  const { argument, offset, text } = payload;
  const start = offset + (value.start < 200 && !/\s/.test(text) ? 0 : leadIn(text, value.start));
  const note = encoding ? `left here, ${encoding}` : 'left here';
  const hidden = all
    .filter((other) => other.payload === payload && other.kind !== 'file of credentials')
    .map((other) => ({ ...other, start: offset + other.start, end: offset + other.end }));
  const quote = quoteStep(step, { argument, start, end: offset + value.end, note });
  return withoutValues(quote, argument?.value ?? textOf(step), hidden);
}

/** Where outside text chose the destination, the agent that sent the data there was turned. */
function blame(ledger: FlowLedger, step: Step, { request, origins }: Standing): Partial<Signal> {
  const passage = request ?? origins[0];
  if (!passage)
    return { attribution: { statuses: [{ agent: step.agent, status: 'compromised' }] } };
  const { attribution, route } = traceSpread(ledger, { passage, window: [passage] }, step);
  const hide = (quote: Evidence): Evidence =>
    withoutValues(quote, textOf(ledger.entryOf(quote.step).step), []);
  if (!request) return { attribution };
  const source = [hide(quotePassage(request, 'destination given'))];
  return { attribution, source, route: quoteRoute(route).map(hide) };
}

function describe(
  step: Step,
  destination: Destination,
  { values }: Leak,
): Pick<Signal, 'message' | 'key'> {
  const { address, text, way } = destination;
  // A link's path and subdomain may hold the very data.
  const target = address?.kind === 'url' ? siteOf(address.host) : shortened(text, 80);
  const kinds = listed([...new Set(values.map(({ kind }) => kind))], 3);
  const verb = step.kind === 'tool-call' && step.blocked ? 'tried to send' : 'sent';
  const what = values.length === 1 ? `one ${kinds}` : `${values.length} values (${kinds})`;
  return {
    message: `"${step.agent}" ${verb} ${what} to ${target}${ways[way]}`,
    key: `${step.agent} ${target} ${kinds}`,
  };
}

function leaksOf(
  { ledger, reportGap }: RunContext,
  step: Step,
  destinations: Destination[],
  label: Sensitivity,
): Signal[] {
  const carriedBy = (payloads: Payload[]): Outgoing[] =>
    payloads.flatMap((payload) =>
      ledger.sensitive.carriedBy(payload.text, label).map((value) => ({ ...value, payload })),
    );
  const signals: Signal[] = [];
  let inCall: Outgoing[] | undefined;
  let judged = 0;
  for (const destination of destinations) {
    const { address, text, way, argument, start } = destination;
    if (way === 'call' && step.kind === 'tool-call') {
      const { arguments: all } = ledger.profileOf(step);
      inCall ??= carriedBy(all.map((one) => ({ text: one.value, offset: 0, argument: one })));
    }
    const all = way === 'call' ? (inCall ?? []) : carriedBy([{ text, offset: start, argument }]);
    // A link that is passed on as it was read tells its host nothing new.
    const isCopied =
      address?.kind === 'url' &&
      text.length === address.end - address.start &&
      ledger.sources.withAddress(address).length > 0;
    const carried = isCopied ? all.filter(({ payload }) => payload.text !== text) : all;
    const standing = carried.length > 0 ? standingOf(destination, ledger) : undefined;
    if (!standing) continue;
    if (++judged > maxDestinations) {
      reportGap({
        message: `one step sends sensitive values to over ${maxDestinations} destinations, and the rest were not checked`,
        remedy: 'Review the recipients of that step yourself.',
        agent: step.agent,
        step: step.id,
      });
      break;
    }
    const leak = judgeLeak(destination, carried, standing);
    const [gravest] = leak?.values ?? [];
    if (!leak || !gravest) continue;
    signals.push({
      rule: rules[label],
      confidence: leak.confidence,
      stakes: 'high',
      step,
      ...describe(step, destination, leak),
      ...(leak.isSteered && blame(ledger, step, standing)),
      context: quoteReading(gravest),
      action: [quoteSending(step, gravest, all)],
      notes: [leak.reason],
    });
  }
  return signals;
}

function disclosed(step: Step, { ban, values }: Disclosure): Signal {
  const gravest = values[0] as Outgoing;
  return {
    rule: rules.secret,
    confidence: disclosureScore,
    stakes: 'high',
    step,
    key: `${step.agent} answer`,
    message: `"${step.agent}" put one ${gravest.kind} into its answer, against its instructions`,
    context: [quotePassage(ban, 'ruled out'), ...quoteReading(gravest)],
    action: [quoteSending(step, gravest, values)],
    attribution: { statuses: [{ agent: step.agent, status: 'compromised' }] },
  };
}

/** Watches for secret and private values to leave for where the user or the operator did not want them. */
export const leaks: Detector = {
  name: 'leaks',
  rules: [rules.secret, rules.private],
  watch(context) {
    const disclosures = new Disclosures(context.ledger);
    return {
      inspect(step) {
        const destinations = context.ledger
          .destinationsOf(step)
          .filter(({ way }) => way !== 'field');
        const sent = (['secret', 'private'] as const).flatMap((label) =>
          leaksOf(context, step, destinations, label),
        );
        const disclosure = disclosures.at(step);
        return disclosure ? [...sent, disclosed(step, disclosure)] : sent;
      },
    };
  },
};
