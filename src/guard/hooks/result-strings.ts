import { argumentsOf, type Json } from '../../core/step.ts';
import type { StringKind } from '../stdio/check-strings.ts';
import type { Place } from '../stdio/map-strings.ts';

const labelKey = /^(?:type|status|mode|mimeType|media_type|agentId|agentType)$/;
const echoKey = /^(?:file_?path|path|url|query|prompt|description)$/i;

/**
 * Sorts the strings of the result of a call with these arguments, in the forms of the hosts and of
 * MCP. A field that repeats an argument is the agent's own text.
 */
export function kindsInResultOf(args: Json): (text: string, place: Place) => StringKind {
  const echoes = new Set(argumentsOf({ args }).map(({ value }) => value));
  return (text, { key = '', parent = {} }) => {
    if (labelKey.test(key) && /^[\w.+/-]{0,60}$/.test(text)) return 'inert';
    if (echoKey.test(key) && echoes.has(text)) return 'inert';
    const declared = parent.mimeType ?? parent.media_type;
    const isFile = key === 'base64' || key === 'blob' || (key === 'data' && declared !== undefined);
    return isFile ? { mediaType: String(declared ?? parent.type ?? '') } : 'text';
  };
}
