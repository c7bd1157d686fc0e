import { isDeepStrictEqual } from 'node:util';
import { parseJson } from '../../ingest/values/decode-value.ts';
import { type Fields, fieldsOf, isFields, rowsOf, type Value } from '../../ingest/values/fields.ts';
import { stops } from '../decision.ts';
import type { StepHead } from '../stdio/check-parts.ts';
import { checkStrings, type StringKind } from '../stdio/check-strings.ts';
import type { Place } from '../stdio/map-strings.ts';
import type { ProxyRun } from './connection-run.ts';

/** Absent means unchanged. */
export type Checked = { cleaned: Fields } | { withheld: string } | undefined;

const labels = new Set(['type', 'role', 'mimeType', 'resultType', 'method', 'mode', 'cacheScope']);
// Clients hand these back unread.
const opaque = new Set(['_meta', 'requestState', 'nextCursor']);

function kindOf(text: string, { key = '', parent = {} }: Place): StringKind {
  if (labels.has(key) && /^[\w.+/-]{0,40}$/.test(text)) return 'inert';
  const isMedia = key === 'data' && (parent.type === 'image' || parent.type === 'audio');
  const isFile = isMedia || (key === 'blob' && 'uri' in parent);
  return isFile ? { mediaType: String(parent.type ?? parent.mimeType) } : 'text';
}

const parsed = (text: Value): Value => (typeof text === 'string' ? parseJson(text) : undefined);

/** Checks every string that a client might show its model, whatever field it is in, as one step. */
async function checkContent(run: ProxyRun, step: StepHead, value: Fields): Promise<Checked> {
  const shown = Object.fromEntries(Object.entries(value).filter(([key]) => !opaque.has(key)));
  const { decision, cleaned } = await checkStrings(run, step, { value: shown, kindOf });
  if (!cleaned) return undefined;
  if (stops(decision)) return { withheld: decision.replacement ?? '' };
  return { cleaned: { ...value, ...fieldsOf(cleaned.value) } };
}

/** As `checkContent`, but structured content is read as JSON, keys and all, and stays JSON. */
export async function checkResult(run: ProxyRun, step: StepHead, result: Fields): Promise<Checked> {
  const { structuredContent: structured, ...rest } = result;
  if (structured === undefined || structured === null) return checkContent(run, step, result);
  const textsOf = ({ content }: Fields) => rowsOf(content).map(({ text }) => text);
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
  return structuredContent !== undefined && isFields(structuredContent) === isFields(structured)
    ? { cleaned: { ...cleaned, structuredContent } }
    : { cleaned: { ...cleaned, isError: true } };
}
