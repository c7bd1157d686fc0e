import type { Signal } from '../../core/signal.ts';
import type { Step } from '../../core/step.ts';
import type { FlowLedger, LedgerEntry } from '../../flow/ledger.ts';
import { nameKey } from '../../text/names/name-index.ts';

/** The names that a suppression or an exception can know a signal by. */
export interface Names {
  /** The agent that its message is about, then the agent of its step. */
  agents: string[];
  /** Of its step. Behind a wrapper, the tool that does the work comes first. */
  tools: string[];
  /** The entry that holds the text that was obeyed or read, or the value that leaked. */
  origin: LedgerEntry | undefined;
  /** The agent that sent that text, if one did. */
  sender: string | undefined;
  sourceTools: string[];
}

export function isNamed(wanted: string, names: (string | undefined)[]): boolean {
  const key = nameKey(wanted);
  return names.some((name) => name !== undefined && nameKey(name) === key);
}

function entryAt(ledger: FlowLedger, id: string | undefined): LedgerEntry | undefined {
  try {
    return id === undefined ? undefined : ledger.entryOf(id);
  } catch {
    // The ledger failed on that step, which the run reports as a gap.
    return undefined;
  }
}

function toolsOf(entry: LedgerEntry | undefined): string[] {
  return entry && 'tool' in entry.step
    ? [entry.profile?.name ?? entry.step.tool, entry.step.tool]
    : [];
}

function senderOf(origin: Step | undefined, reader: Step): string | undefined {
  if (origin?.kind === 'input' || origin?.kind === 'tool-result') return origin.from;
  return origin?.kind === 'output' && origin !== reader ? origin.agent : undefined;
}

export function namesOf({ step, message, source, context }: Signal, ledger: FlowLedger): Names {
  const origin = entryAt(ledger, (source?.[0] ?? context?.[0])?.step);
  // Only the opening name counts: the rest of a message may quote hostile text.
  const named = /^"(.+?)" /.exec(message)?.[1];
  return {
    agents: [named ?? step.agent, step.agent],
    tools: toolsOf(entryAt(ledger, step.id)),
    origin,
    sender: senderOf(origin?.step, step),
    sourceTools: toolsOf(origin),
  };
}
