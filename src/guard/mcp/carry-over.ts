/** What a connection takes along when its run has grown large and it moves to a fresh one. */
import { counted } from '../../core/phrases.ts';
import type { Gap } from '../../core/report.ts';
import { type Step, textOf } from '../../core/step.ts';
import type { LedgerEntry } from '../../flow/ledger.ts';
import { findCredentials } from '../../text/sensitive/find-credentials.ts';

/** In characters. The step that passes a limit still counts as within it. */
export interface CarryLimits {
  /** What a run reads before the connection moves on. */
  run: number;
  /** The latest steps. About as much as a model's context of 200,000 tokens holds. */
  latest: number;
  /** Older steps that hold hostile text or a secret. */
  marked: number;
}

export const carryLimits: CarryLimits = { run: 1_600_000, latest: 800_000, marked: 200_000 };

/** An empty step takes memory too. */
const leastSize = 250;

export function sizeOf(step: Step): number {
  return Math.max(leastSize, textOf(step).length);
}

function isMarked({ step, flagged, removed }: LedgerEntry): boolean {
  if (step.kind === 'tool-call') return false;
  return Boolean(flagged || removed) || findCredentials(step.text, false).length > 0;
}

/** The last of `entries` that come to `size`. */
function lastOf(entries: LedgerEntry[], size: number): LedgerEntry[] {
  let first = entries.length;
  for (let left = size; left > 0 && first > 0; )
    left -= sizeOf((entries[--first] as LedgerEntry).step);
  return entries.slice(first);
}

/** The entries to keep, in order, and the gap that tells of the others. */
export function carryOver(
  run: { id: string; entries: LedgerEntry[] },
  limits: CarryLimits,
): { kept: LedgerEntry[]; gap: Gap } {
  // The tools are defined again.
  const entries = run.entries.filter(({ step }) => step.kind !== 'tool-definition');
  const latest = lastOf(entries, limits.latest);
  const marked = entries.slice(0, entries.length - latest.length).filter(isMarked);
  const rescued = lastOf(marked, limits.marked);
  const steps = new Set([...rescued, ...latest].flatMap(({ step, call }) => [step, call]));
  const kept = entries.filter(({ step }) => steps.has(step));
  const lost = marked.length - rescued.length;
  const among = lost > 0 ? `, ${lost} of them with hostile text or a secret` : '';
  const gap = {
    message: `this run continues ${run.id}, and its calls are not compared with ${counted(entries.length - kept.length, 'older step')} of that run${among}`,
    remedy: 'Connect anew for each conversation.',
    ...(lost === 0 && { minor: true }),
  };
  return { kept, gap };
}
