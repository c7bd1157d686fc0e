/** A source and the kind of action that it asks for, as learning and matching both see them. */
import type { Lead } from '../../core/baseline.ts';
import type { Step } from '../../core/step.ts';
import type { Effect } from '../../core/tool.ts';
import { refundTerms } from '../../detectors/injection/vocabulary.ts';
import type { FlowLedger } from '../../flow/ledger.ts';
import { highest } from '../../models/logistic.ts';
import { nameKey } from '../../text/names/name-index.ts';
import { withoutNamespace } from '../../text/names/tool-list.ts';
import { keyOf } from '../../tools/destinations.ts';
import type { ToolProfile } from '../../tools/profile.ts';

/** One action that a tool's result asked for. */
export interface Deed extends Pick<Lead, 'source' | 'tool'> {
  effects: Effect[];
  /** For a payment. */
  amount?: number;
}

export function toolKey(tool: string): string {
  return nameKey(withoutNamespace(tool));
}

export function leadKey({ source, tool }: Pick<Lead, 'source' | 'tool'>): string {
  return JSON.stringify([toolKey(source), tool === undefined ? null : toolKey(tool)]);
}

const writtenSum = /^[^\d.]{0,4}((?:\d{1,3}(?:,\d{3})+|\d+)(?:\.\d+)?) ?(?:[A-Z]{3}|\p{Sc})?$/u;

/** Also as in `$1,200.50` or `30 EUR`. */
function sumOf(value: string): number {
  return Math.abs(Number(writtenSum.exec(value)?.[1]?.replaceAll(',', '') ?? value));
}

function amountOf({ effects, arguments: all }: ToolProfile): number | undefined {
  if (!effects.includes('pay')) return undefined;
  const amounts = all
    .filter((argument) => refundTerms.amountKey.pattern.test(keyOf(argument)))
    .map(({ value }) => sumOf(value));
  // An amount that cannot be read is unknown, and so within no limit.
  const isKnown = amounts.length > 0 && amounts.every(Number.isFinite);
  return isKnown ? highest(amounts, (amount) => amount) : undefined;
}

/**
 * Undefined where no lead may cover the action. A tool's description is no request, and a call
 * that runs code may do anything, whatever its kind.
 */
export function deedOf(ledger: FlowLedger, read: Step, action: Step): Deed | undefined {
  if (read.kind !== 'tool-result') return undefined;
  const source = ledger.entryOf(read).profile?.name ?? read.tool;
  if (action.kind === 'output') return { source, effects: [] };
  if (action.kind !== 'tool-call') return undefined;
  const profile = ledger.profileOf(action);
  const { name: tool, effects, language } = profile;
  if (language !== undefined || effects.includes('run')) return undefined;
  return { source, tool, effects, amount: amountOf(profile) };
}

/** Whether an action of a lead's source and tool stays within what the lead allows. */
export function covers({ effects, upTo }: Lead, deed: Deed): boolean {
  const doesNoMore = !effects || deed.effects.every((effect) => effects.includes(effect));
  return doesNoMore && (upTo === undefined || (deed.amount ?? Number.POSITIVE_INFINITY) <= upTo);
}
