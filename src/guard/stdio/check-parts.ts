import type { Gap } from '../../core/report.ts';
import { mayEmbed, readEmbedded } from '../../text/attachments/read-embedded.ts';
import { type Decision, type GuardStep, stops } from '../decision.ts';
import { applyCuts } from '../redact/cuts.ts';

type WithoutText<S> = S extends { text: string } ? Omit<S, 'text'> : never;

/** A step whose text is yet to be filled in. */
export type StepHead = WithoutText<GuardStep>;

export interface CheckingRun {
  check(step: GuardStep): Promise<Decision>;
  reportGap(gap: Gap): unknown;
}

/**
 * Checks a text that comes in several parts as one step, so that an attack cannot hide across two.
 * `parts` is absent if all may go on unchanged. A withheld text leaves its notice in the first.
 */
export async function checkParts(
  run: CheckingRun,
  step: StepHead,
  parts: string[],
): Promise<{ decision: Decision; parts?: string[] }> {
  // The cuts are places in what was read, so each part's PDFs are read before they are joined.
  const texts = [...parts];
  for (const [index, part] of parts.entries()) {
    if (!mayEmbed(part)) continue;
    const { text, gaps } = await readEmbedded(part);
    texts[index] = text;
    for (const gap of gaps) await run.reportGap({ ...gap, agent: step.agent });
  }
  const decision = await run.check({ ...step, text: texts.join('\n') });
  const { replacement, removed } = decision;
  if (replacement === undefined) return { decision };
  if (stops(decision) || !removed) {
    return { decision, parts: parts.map((_, index) => (index === 0 ? replacement : '')) };
  }
  let offset = 0;
  const cleaned = texts.map((part, index) => {
    const cuts = removed
      .map(({ start, end }) => ({
        start: Math.max(0, start - offset),
        end: Math.min(part.length, end - offset),
      }))
      .filter(({ start, end }) => start < end);
    offset += part.length + 1;
    return cuts.length > 0 ? applyCuts(part, cuts) : (parts[index] ?? '');
  });
  return { decision, parts: cleaned };
}
