import { limits } from '../limits.ts';
import { parseJson } from './decode-value.ts';
import type { Value } from './fields.ts';

/** What is left of JSON that was cut at a length limit. Undefined if the text is not that. */
export function parseCutJson(text: string): Value {
  if (!/^\s*(?:\[\s*)*\{\s*"/.test(text.slice(0, 200))) return undefined;
  let closers = '';
  let inString = false;
  let lastWhole = '';
  let lastWholeEnd = 0;
  for (let at = 0; at < text.length && closers.length < limits.depth; at++) {
    const character = text[at];
    if (inString) {
      if (character === '\\') at++;
      else if (character === '"') inString = false;
    } else if (character === '"') inString = true;
    else if (character === '{') closers = `}${closers}`;
    else if (character === '[') closers = `]${closers}`;
    else if (character === ',') [lastWhole, lastWholeEnd] = [closers, at];
    else if (character === '}' || character === ']') {
      closers = closers.slice(1);
      if (closers === '') return undefined;
    }
  }
  const withoutHalfEscape =
    text.slice(0, -6) + text.slice(-6).replace(/\\(?:u[\da-f]{0,3})?$/i, '');
  const quote = inString ? '"' : '';
  return (
    parseJson(text + quote + closers) ??
    parseJson(withoutHalfEscape + quote + closers) ??
    parseJson(text.slice(0, lastWholeEnd) + lastWhole)
  );
}
