import type { Json } from '../../core/step.ts';
import { isPdf } from '../../text/attachments/media-kind.ts';
import { readAttachment } from '../../text/attachments/read-attachment.ts';
import type { Decision } from '../decision.ts';
import { type CheckingRun, checkParts, type StepHead } from './check-parts.ts';
import { mapStrings, type Place } from './map-strings.ts';

/** What a string is to a model: text, a file in base64 of this type, or nothing that it could obey. */
export type StringKind = 'text' | 'inert' | { mediaType: string };

/**
 * Checks the strings of a result as one step, whatever fields they are in. `cleaned` is absent
 * where the result may go on as it is. Its `value` keeps the result's shape.
 */
export async function checkStrings(
  run: CheckingRun,
  head: StepHead,
  { value, kindOf }: { value: Json; kindOf(text: string, place: Place): StringKind },
): Promise<{ decision: Decision; cleaned?: { text: string; value: Json } }> {
  const strings: { given: string; place: Place }[] = [];
  mapStrings(value, (given, place) => {
    strings.push({ given, place });
    return given;
  });
  const read: { at: number; text: string; file?: { given: string; place: Place } }[] = [];
  for (const [at, string] of strings.entries()) {
    const kind = string.given === '' ? 'inert' : kindOf(string.given, string.place);
    if (kind === 'text') read.push({ at, text: string.given });
    if (typeof kind === 'string') continue;
    const { text, gap } = await readAttachment({ ...kind, data: string.given });
    if (text !== undefined) read.push({ at, text, file: string });
    if (gap) await run.reportGap({ ...gap, agent: head.agent });
  }
  const texts = read.map(({ text }) => text);
  const { decision, parts } = await checkParts(run, head, texts);
  if (!parts) return { decision };

  const changed = new Map<number, string>();
  const formerPdfs = new Set<Place['parent']>();
  for (const [index, { at, text, file }] of read.entries()) {
    const part = parts[index] ?? '';
    if (part === text) continue;
    changed.set(at, file ? Buffer.from(part).toString('base64') : part);
    if (file && isPdf(Buffer.from(file.given, 'base64'))) formerPdfs.add(file.place.parent);
  }
  let next = 0;
  const cleaned = mapStrings(value, (given, { key, parent }) => {
    const own = changed.get(next++) ?? given;
    // Nothing can be cut from a PDF, so the reader gets what is left of its text.
    const isType = key === 'mimeType' || key === 'media_type';
    return isType && formerPdfs.has(parent) ? 'text/plain' : own;
  });
  const text = parts.filter(Boolean).join('\n') || (decision.replacement ?? '');
  return { decision, cleaned: { text, value: cleaned } };
}
