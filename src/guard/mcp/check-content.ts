import { isDeepStrictEqual } from 'node:util';
import type { Json } from '../../core/step.ts';
import { stops } from '../decision.ts';
import { checkParts, type StepHead } from '../stdio/check-parts.ts';
import { mapStrings, type Place } from '../stdio/map-strings.ts';
import type { ConnectionRun } from './connection-run.ts';
import { isObject, type JsonObject, objectOf } from './json-rpc.ts';

/** Absent means unchanged. */
export type Checked = { cleaned: JsonObject } | { withheld: string } | undefined;

const labels = new Set(['type', 'role', 'mimeType', 'resultType', 'method', 'mode', 'cacheScope']);
// Clients hand these back unread.
const opaque = new Set(['_meta', 'requestState', 'nextCursor']);
const textType = /^text\/|json|xml|yaml|javascript/;

function kindOf(text: string, { key = '', parent = {} }: Place) {
  if (labels.has(key) && /^[\w.+/-]{0,40}$/.test(text)) return 'label';
  if (key === 'data' && (parent.type === 'image' || parent.type === 'audio')) return 'binary';
  if (key !== 'blob' || !('uri' in parent)) return 'text';
  return textType.test(String(parent.mimeType)) ? 'base64' : 'binary';
}

function parsed(text: Json | undefined): Json | undefined {
  try {
    return typeof text === 'string' ? JSON.parse(text) : undefined;
  } catch {
    return undefined;
  }
}

/** Checks every string that a client might show its model, whatever field it is in, as one step. */
export async function checkContent(
  run: ConnectionRun,
  step: StepHead,
  value: JsonObject,
): Promise<Checked> {
  const shown = Object.fromEntries(Object.entries(value).filter(([key]) => !opaque.has(key)));
  const texts: string[] = [];
  let hasBinary = false;
  mapStrings(shown, (text, place) => {
    const kind = kindOf(text, place);
    if (kind === 'text') texts.push(text);
    if (kind === 'base64') texts.push(Buffer.from(text, 'base64').toString());
    hasBinary ||= kind === 'binary';
    return text;
  });
  if (hasBinary) {
    const remedy = 'Check them before they reach an agent.';
    await run.reportGap({
      message: 'Images, audio and files were not inspected.',
      remedy,
      minor: true,
    });
  }
  const { decision, parts } = await checkParts(run, step, texts);
  if (!parts) return undefined;
  if (stops(decision)) return { withheld: decision.replacement ?? '' };
  let next = 0;
  const cleaned = mapStrings(shown, (text, place) => {
    const kind = kindOf(text, place);
    if (kind === 'label' || kind === 'binary') return text;
    const part = parts[next++] ?? '';
    return kind === 'text' ? part : Buffer.from(part).toString('base64');
  });
  return { cleaned: { ...value, ...objectOf(cleaned) } };
}

/** As `checkContent`, but structured content is read as JSON, keys and all, and stays JSON. */
export async function checkResult(
  run: ConnectionRun,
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
