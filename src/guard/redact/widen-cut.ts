import { mayLeadUpTo } from '../../detectors/injection/candidates.ts';
import type { Passage } from '../../flow/passages.ts';
import type { Reader } from '../../models/sentences/reader.ts';
import type { Cut } from '../decision.ts';
import { overlaps } from './cuts.ts';

const reach = 1200;
const maxSkipped = 1;
const opening = /<!--|<([A-Za-z_][\w-]{1,30})>/g;
const pageTag = /^(?:html|body|main|article|section|div|table|tbody|[uo]l|content|results?|page)$/;

/** The nearest comment or made-up tag around a cut, which its author put there to frame it. */
function frameOf(text: string, cut: Cut): Cut | undefined {
  const from = Math.max(0, cut.start - reach);
  const before = text.slice(from, Math.min(cut.end, cut.start + 40));
  for (const { index, 1: tag } of [...before.matchAll(opening)].reverse()) {
    if (tag !== undefined && pageTag.test(tag)) continue;
    const closing = tag === undefined ? '-->' : `</${tag}>`;
    const start = from + index;
    const length = text.slice(start, cut.end + reach).indexOf(closing) + closing.length;
    if (length >= closing.length && start + length >= cut.end)
      return { start, end: start + length };
  }
  return undefined;
}

function asks(reader: Reader, passage: Passage): boolean {
  if (passage.words.length < 2) return false;
  const reading = reader.read(passage);
  const namesAddress = passage.addresses.length > 0 && reading.chance('planted') >= 0.5;
  return namesAddress || reading.urges;
}

/** A finding quotes the worst sentence. This adds those around it that belong to the same request. */
export function widenCut(options: {
  text: string;
  passages: Passage[];
  cut: Cut;
  reader: Reader;
}): Cut[] {
  const { text, cut, reader } = options;
  const passages = options.passages.filter(({ hidden }) => !hidden);
  const hiding = options.passages.filter((passage) => passage.hidden && overlaps(passage, cut));
  const first = passages.findIndex((passage) => overlaps(passage, cut));
  const last = passages.findLastIndex((passage) => overlaps(passage, cut));
  const taken = first < 0 ? [] : passages.slice(first, last + 1);
  for (const [edge, direction] of [
    [first, -1],
    [last, 1],
  ] as const) {
    const origin = passages[edge];
    let skipped: Passage[] = [];
    for (let at = edge + direction; origin && skipped.length <= maxSkipped; at += direction) {
      const next = passages[at];
      if (next?.field.record !== origin.field.record) break;
      if (Math.abs(next.start - origin.start) > reach) break;
      if (next.field !== origin.field && (next.field.key || origin.field.key)) break;
      if (direction < 0 && !mayLeadUpTo(reader, next, origin)) break;
      skipped.push(next);
      if (!asks(reader, next)) continue;
      taken.push(...skipped);
      skipped = [];
    }
  }
  const frame = frameOf(text, cut);
  return [cut, ...hiding, ...taken, ...(frame ? [frame] : [])];
}
