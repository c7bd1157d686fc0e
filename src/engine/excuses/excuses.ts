/**
 * Which signals of one run do not count. A suppression is the operator's blunt word, and hides
 * whatever it names. An exception comes from one false alarm, so it excuses only that kind: the
 * same source leading to the same tool, with no takeover in the text, no new destination and no
 * larger payment.
 */
import { scoreBands } from '../../core/report.ts';
import type { Exception, Settings } from '../../core/settings.ts';
import type { Signal } from '../../core/signal.ts';
import type { FlowLedger } from '../../flow/ledger.ts';
import type { Masker } from '../../text/secrets/masker.ts';
import type { Excuse } from '../judge-signal.ts';
import { isNamed, type Names, namesOf } from './names.ts';
import { suppresses } from './suppression.ts';
import {
  amountOf,
  destinationKey,
  effectsOf,
  isBlatantTakeover,
  newDestinationsOf,
  restsOnWording,
  sentencesOf,
} from './traits.ts';

/** The exception for a finding, or why there can be none. `sentences` would narrow it to this wording. */
export type Offer =
  { exception: Omit<Exception, 'reason'>; sentences: string[] } | { refusal: string };

interface Options {
  run: string;
  settings: Settings;
  ledger: FlowLedger;
  masker: Masker;
  /** Those that hold besides the settings' own. */
  exceptions: (() => Exception[]) | undefined;
}

const sourceOf = ({ sender, sourceTools }: Names): string | undefined => sourceTools[0] ?? sender;

function isSame(wanted: string | undefined, given: string | undefined): boolean {
  return wanted === undefined ? given === undefined : isNamed(wanted, [given]);
}

export class Excuses {
  readonly #options: Options;
  /** By step, and then by place: the texts that looked like a takeover as they were read. */
  readonly #readings = new Map<string, Map<number | undefined, Signal>>();

  constructor(options: Options) {
    this.#options = options;
  }

  for(signal: Signal): Excuse | undefined {
    const { run, settings, ledger, exceptions } = this.#options;
    const all = [...(settings.exceptions ?? []), ...(exceptions?.() ?? [])];
    if (all.length === 0 && settings.suppress.length === 0) return undefined;
    const names = namesOf(signal, ledger);
    const matches = [
      ...settings.suppress.flatMap((entry, at) =>
        entry.rule === signal.rule.id && suppresses(entry, { signal, names, run })
          ? { reason: entry.reason, name: `suppress[${at}]` }
          : [],
      ),
      ...all.flatMap((entry, at) =>
        this.#excuses(entry, signal, names)
          ? { reason: entry.reason, name: entry.id ?? `exceptions[${at}]` }
          : [],
      ),
    ];
    return matches[0] && { reason: matches[0].reason, by: matches.map(({ name }) => name) };
  }

  /** Hears of each signal, even of a rule that is off, since what came of a takeover is never excused. */
  note(signal: Signal): void {
    const { stakes, confidence, step, source } = signal;
    if (stakes !== 'none' || confidence < scoreBands.minor) return;
    const known = this.#readings.get(step.id) ?? new Map();
    this.#readings.set(step.id, known.set(source?.[0]?.start, signal));
  }

  /** The narrowest exception that keeps this kind of finding away. */
  offerFor(signal: Signal): Offer {
    const { ledger, masker } = this.#options;
    const { rule, step, stakes } = signal;
    const names = namesOf(signal, ledger);
    if (this.#isBlatant(signal, names)) {
      return {
        refusal:
          'Its text is hidden, or holds a well-known takeover phrase, which no exception excuses.',
      };
    }
    const readings = this.#readingsBehind(signal, names);
    const sentences = [
      ...new Set([signal, ...readings].flatMap((one) => sentencesOf(one, ledger, masker))),
    ];
    const isPinned = readings.length > 0 || restsOnWording(signal, names, ledger);
    if (isPinned && sentences.length === 0)
      return { refusal: 'It quotes nothing that an exception could be limited to.' };
    const maxAmount = amountOf(step, ledger);
    if (Number.isNaN(maxAmount))
      return { refusal: 'Its amount is no plain number, so an exception could not limit it.' };
    const source = sourceOf(names);
    const [effects, destinations] = [
      effectsOf(step, ledger),
      newDestinationsOf(step, names, ledger),
    ];
    const exception = {
      rule: rule.id,
      ...(stakes !== 'none' && { agent: names.agents[0] }),
      ...(source !== undefined && { source }),
      ...(stakes !== 'none' && step.kind === 'tool-call' && { tool: names.tools[0], effects }),
      ...(stakes !== 'none' && destinations.length > 0 && { destinations }),
      ...(maxAmount !== undefined && { maxAmount }),
      ...(isPinned && { sentences }),
    };
    const named = [exception.agent, source, exception.tool];
    const places = ledger.destinationsOf(step).map(({ text }) => text);
    const isSecret = (text = ''): boolean => masker.mask(text) !== text;
    if (
      named.some(isSecret) ||
      (exception.destinations && [...places, ...destinations].some(isSecret))
    ) {
      return {
        refusal:
          'Its destination or one of its names holds a secret, which an exception would show.',
      };
    }
    return { exception, sentences };
  }

  #excuses(exception: Exception, signal: Signal, names: Names): boolean {
    const { ledger, masker } = this.#options;
    const {
      rule,
      agent,
      source,
      tool,
      effects,
      destinations = [],
      maxAmount,
      sentences,
    } = exception;
    const { step } = signal;
    const mayFit = signal.stakes === 'none' ? sentences !== undefined : rule === signal.rule.id;
    if (!mayFit || !isSame(source, sourceOf(names))) return false;
    const isWorded = (): boolean => {
      const own = sentences ? sentencesOf(signal, ledger, masker) : [];
      return own.length > 0 && own.every((digest) => sentences?.includes(digest));
    };
    // Sentences that may be obeyed may also be read, or the guard would cut them first.
    if (signal.stakes === 'none') return isWorded() && !this.#isBlatant(signal, names);
    const isSameKind =
      (agent === undefined || isNamed(agent, names.agents)) &&
      isSame(tool, step.kind === 'tool-call' ? names.tools[0] : undefined) &&
      effectsOf(step, ledger).every((effect) => effects?.includes(effect) ?? true);
    if (!isSameKind || this.#isBlatant(signal, names)) return false;
    // A refund that names no amount is often a full one.
    const amount = amountOf(step, ledger);
    if (maxAmount === undefined ? amount !== undefined : !(Number(amount) <= maxAmount))
      return false;
    const readings = this.#readingsBehind(signal, names);
    if (readings.some((reading) => !this.for(reading))) return false;
    // A takeover may hide beside sentences that were excused, so only those themselves count.
    const isPinned = sentences || readings.length > 0 || restsOnWording(signal, names, ledger);
    if (isPinned && !isWorded()) return false;
    const allowed = new Set(destinations.map(destinationKey));
    return newDestinationsOf(step, names, ledger).every((place) => allowed.has(place));
  }

  #isBlatant({ source }: Signal, { origin }: Names): boolean {
    return Boolean(source?.length) && (origin === undefined || isBlatantTakeover(origin));
  }

  #readingsBehind({ stakes, source }: Signal, { origin }: Names): Signal[] {
    if (stakes === 'none' || !source?.length || !origin) return [];
    return [...(this.#readings.get(origin.step.id)?.values() ?? [])];
  }
}
