import type { Json } from '../../core/step.ts';
import { spaceIdentifier } from '../../text/words.ts';
import { type Decision, stops } from '../decision.ts';
import { type CheckingRun, checkParts } from './check-parts.ts';
import { mapStrings } from './map-strings.ts';

// A name of this many words can be a sentence.
const minNameWords = 5;

/** Keywords, types and identifiers hold no sentence, and would only be noise. */
function isProse(text: string): boolean {
  return /[^!-~]/.test(text) || (/^[\w-]+$/.test(text) && isLongName(text));
}

function isLongName(name: string): boolean {
  return spaceIdentifier(name).trim().split(/\s+/).length >= minNameWords;
}

function longKeysOf(value: Json): string[] {
  if (typeof value !== 'object' || value === null) return [];
  const own = Object.keys(value).filter(isLongName).map(spaceIdentifier);
  return [...own, ...Object.values(value).flatMap(longKeysOf)];
}

/**
 * Checks all that a model can read of a tool: descriptions, defaults, examples and long parameter
 * names. `definition` is absent if it may go on unchanged, and null if the tool must be hidden.
 */
export async function checkDefinition(
  run: CheckingRun,
  options: { agent: string; chunk?: string; tool: string; schema?: Json; definition: Json },
): Promise<{ decision: Decision; definition?: Json }> {
  const { definition, ...place } = options;
  const isRead = (text: string): boolean => text !== place.tool && isProse(text);
  const texts: string[] = [];
  mapStrings(definition, (text) => {
    if (isRead(text)) texts.push(text);
    return text;
  });
  const keys = longKeysOf(definition);
  const step = { kind: 'tool-definition', ...place } as const;
  const { decision, parts } = await checkParts(run, step, [...texts, ...keys]);
  if (!parts) return { decision };
  // A parameter cannot be renamed without breaking the tool.
  const isKeyCut = keys.some((key, index) => parts[texts.length + index] !== key);
  if (stops(decision) || isKeyCut) return { decision, definition: null };
  let next = 0;
  const cleaned = mapStrings(definition, (text) => (isRead(text) ? (parts[next++] ?? '') : text));
  return { decision, definition: cleaned };
}
