import { decodeValue } from './decode-value.ts';
import type { Value } from './fields.ts';

const LONGEST = 300;
/** One phrase in brackets, which is no JSON, Python list or markup. */
const BRACKETED = /^(?:\[[^'"[\]\n][^"[\]\n]*\]|<[^"<>\n]+>|\([^"()\n]+\))$/;
const LOSS =
  /(?<![a-z])(?:redact|dropp|truncat|omitt|mask|scrubb|elid|remov|filter|stripp|suppress|sanitiz)ed|hidden|withheld|too (?:large|long|big)|exceed\w* .{0,40}limit|(?:not |un|non-)serializ|not (?:captured|recorded|logged)|^.object Object/i;
const BARE =
  /^(?:[_*]{0,3}(?:REDACTED|MASKED|TRUNCATED|OMITTED)[_*]{0,3}|redacted[-_ ]by[-_ ]\w+|\*{3,}|Unserializable value)$/i;
/** What Datadog, Langfuse, Logfire and OpenInference put in place of one value inside a larger one. */
const INSIDE =
  /["'](?:__REDACTED__["']|\[Scrubbed due to |<truncated due to size |\[This value has been dropped )/;
/** Recorders count characters or bytes. A note that counts lines is a tool's own, which the agent read too. */
const CUT_AT_END =
  /(?:[[(<](?:\.{3} ?)?(?:\d+ (?:more )?(?:char|byte)\w* )?truncated(?:[ ,:]+(?:(?:to|at|from|after) )?\d+(?: (?:char|byte)\w*)?)?[\])>]|(?:\.{3}|…) ?truncated)(?:\.{3}|…)?["'}\]\s]*$/i;
const CUT_INSIDE = /…\[truncated\]|\(litellm_truncated |\[truncated \d+ messages/;

/** Whether a text is only what a recorder leaves in place of content that it withholds or drops. */
export function isPlaceholder(value: Value): boolean {
  if (typeof value !== 'string' || value.length > LONGEST) return false;
  const text = value.trim().replace(/^"(.*)"$/, '$1');
  return BARE.test(text) || (BRACKETED.test(text) && LOSS.test(text));
}

/** Whether a recorder withheld the text, or a value in it. */
export function isRedacted(text: string): boolean {
  if (isPlaceholder(text) || INSIDE.test(text)) return true;
  // A wrapper, such as {"output": "[REDACTED]"}.
  let inner = text.length > LONGEST ? undefined : decodeValue(text);
  while (typeof inner === 'object' && inner !== null && Object.keys(inner).length === 1)
    [inner] = Object.values(inner);
  return isPlaceholder(inner);
}

/** What is left of a text that a recorder marked as shortened. Undefined if it has no such mark. */
export function beforeCut(text: string): string | undefined {
  const tail = text.slice(-LONGEST);
  const atEnd = CUT_AT_END.exec(tail)?.index;
  const at = atEnd === undefined ? CUT_INSIDE.exec(text)?.index : text.length - tail.length + atEnd;
  return at === undefined ? undefined : text.slice(0, at).replace(/(?:\.{3}|…)?\s?$/, '');
}
