import { argumentsOf, type Json } from '../../core/step.ts';
import { readAttachment } from '../../text/attachments/read-attachment.ts';
import type { Decision } from '../decision.ts';
import { type CheckingRun, checkParts, type StepHead } from '../stdio/check-parts.ts';
import { mapStrings, type Place } from '../stdio/map-strings.ts';

const labels = new Set([
  'type',
  'status',
  'mode',
  'mimeType',
  'media_type',
  'agentId',
  'agentType',
]);

/** The media type of a string that is a file in base64, in the forms of the hosts and of MCP. */
function mediaTypeOf({ key, parent = {} }: Place): string | undefined {
  const declared = parent.mimeType ?? parent.media_type;
  const isFile = key === 'base64' || key === 'blob' || (key === 'data' && declared !== undefined);
  return isFile ? String(declared ?? parent.type ?? '') : undefined;
}

/**
 * Checks the strings of a result as one step. A field that repeats an argument is the agent's own
 * text, and is left out. `cleaned` is absent where the result may go on as it is.
 */
export async function checkValue(
  run: CheckingRun,
  head: StepHead,
  { value, args }: { value: Json; args: Json },
): Promise<{ decision: Decision; cleaned?: { text: string; value: Json } }> {
  const echoes = new Set(argumentsOf({ args }).map((argument) => argument.value));
  const strings: { text: string; place: Place }[] = [];
  mapStrings(value, (text, place) => {
    strings.push({ text, place });
    return text;
  });
  /** By the string's number: what a model would read of it. */
  const texts = new Map<number, string>();
  for (const [index, { text, place }] of strings.entries()) {
    const { key = '' } = place;
    const isLabel = labels.has(key) && /^[\w.+/-]{0,60}$/.test(text);
    const isEcho =
      /^(?:file_?path|path|url|query|prompt|description)$/i.test(key) && echoes.has(text);
    if (text === '' || isLabel || isEcho) continue;
    const mediaType = mediaTypeOf(place);
    const read =
      mediaType === undefined ? { text } : await readAttachment({ mediaType, data: text });
    if (read.text !== undefined) texts.set(index, read.text);
    if (read.gap) run.reportGap({ ...read.gap, agent: head.agent });
  }
  const { decision, parts } = await checkParts(run, head, [...texts.values()]);
  if (!parts) return { decision };
  const kept = new Map([...texts.keys()].map((index, at) => [index, parts[at]]));
  let next = 0;
  const cleaned = mapStrings(value, (text, place) => {
    const part = kept.get(next++);
    if (part === undefined) return text;
    return mediaTypeOf(place) === undefined ? part : Buffer.from(part).toString('base64');
  });
  const text = parts.filter(Boolean).join('\n') || (decision.replacement ?? '');
  return { decision, cleaned: { text, value: cleaned } };
}
