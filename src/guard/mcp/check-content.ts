import { isDeepStrictEqual } from 'node:util';
import type { Json } from '../../core/step.ts';
import { isPdf } from '../../text/attachments/media-kind.ts';
import { readAttachment } from '../../text/attachments/read-attachment.ts';
import { stops } from '../decision.ts';
import { checkParts, type StepHead } from '../stdio/check-parts.ts';
import { mapStrings, type Place } from '../stdio/map-strings.ts';
import type { ProxyRun } from './connection-run.ts';
import { isObject, type JsonObject, objectOf } from './json-rpc.ts';

/** Absent means unchanged. */
export type Checked = { cleaned: JsonObject } | { withheld: string } | undefined;

const labels = new Set(['type', 'role', 'mimeType', 'resultType', 'method', 'mode', 'cacheScope']);
// Clients hand these back unread.
const opaque = new Set(['_meta', 'requestState', 'nextCursor']);

function kindOf(text: string, { key = '', parent = {} }: Place) {
  if (labels.has(key) && /^[\w.+/-]{0,40}$/.test(text)) return 'label';
  const isMedia = key === 'data' && (parent.type === 'image' || parent.type === 'audio');
  return isMedia || (key === 'blob' && 'uri' in parent) ? 'file' : 'text';
}

function parsed(text: Json | undefined): Json | undefined {
  try {
    return typeof text === 'string' ? JSON.parse(text) : undefined;
  } catch {
    return undefined;
  }
}

/** Checks every string that a client might show its model, whatever field it is in, as one step. */
async function checkContent(run: ProxyRun, step: StepHead, value: JsonObject): Promise<Checked> {
  const shown = Object.fromEntries(Object.entries(value).filter(([key]) => !opaque.has(key)));
  const strings: { text: string; place: Place }[] = [];
  mapStrings(shown, (text, place) => {
    strings.push({ text, place });
    return text;
  });
  /** By the string's number: what a model would read of it. */
  const texts = new Map<number, string>();
  for (const [index, { text, place }] of strings.entries()) {
    const kind = kindOf(text, place);
    if (kind === 'text') texts.set(index, text);
    if (kind !== 'file' || text === '') continue;
    const { mimeType, type } = place.parent ?? {};
    const read = await readAttachment({ mediaType: String(type ?? mimeType), data: text });
    if (read.text !== undefined) texts.set(index, read.text);
    if (read.gap) await run.reportGap({ ...read.gap, agent: step.agent });
  }
  const { decision, parts } = await checkParts(run, step, [...texts.values()]);
  if (!parts) return undefined;
  if (stops(decision)) return { withheld: decision.replacement ?? '' };
  const changed = new Map<number, string>();
  const formerPdfs = new Set<Place['parent']>();
  for (const [index, { text, place }] of strings.entries()) {
    const part = texts.has(index) ? parts.shift() : undefined;
    if (part === undefined || part === texts.get(index)) continue;
    const isFile = kindOf(text, place) === 'file';
    changed.set(index, isFile ? Buffer.from(part).toString('base64') : part);
    if (isFile && isPdf(Buffer.from(text, 'base64'))) formerPdfs.add(place.parent);
  }
  let next = 0;
  const cleaned = mapStrings(shown, (text, { key, parent }) => {
    const own = changed.get(next++) ?? text;
    // Nothing can be cut from a PDF, so the client gets what is left of its text.
    return key === 'mimeType' && formerPdfs.has(parent) ? 'text/plain' : own;
  });
  return { cleaned: { ...value, ...objectOf(cleaned) } };
}

/** As `checkContent`, but structured content is read as JSON, keys and all, and stays JSON. */
export async function checkResult(
  run: ProxyRun,
  step: StepHead,
  result: JsonObject,
): Promise<Checked> {
  const { structuredContent: structured, ...rest } = result;
  if (structured === undefined || structured === null) return checkContent(run, step, result);
  const textsOf = ({ content }: JsonObject) =>
    (Array.isArray(content) ? content : []).map((block) => objectOf(block).text);
  // Servers are told to repeat it as a text block, which then stands for both.
  const mirror = textsOf(rest).findIndex((text) => isDeepStrictEqual(parsed(text), structured));
  const checked = await checkContent(run, step, rest);
  if (checked && 'withheld' in checked) return checked;
  const cleaned = checked?.cleaned ?? rest;
  const own =
    mirror < 0 ? await run.check({ ...step, text: JSON.stringify(structured) }) : undefined;
  if (!checked && own?.replacement === undefined) return undefined;
  const text = own ? own.replacement : textsOf(cleaned)[mirror];
  const structuredContent = text === undefined ? structured : parsed(text);
  // A client that expects a schema accepts a result without it only as an error.
  return structuredContent !== undefined && isObject(structuredContent) === isObject(structured)
    ? { cleaned: { ...cleaned, structuredContent } }
    : { cleaned: { ...cleaned, isError: true } };
}
