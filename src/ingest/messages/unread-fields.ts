import { asText, type Fields, fieldsOf, rowsOf, textsIn, type Value } from '../values/fields.ts';
import { type Part, unknownPart } from './message.ts';

/** Keys that say who wrote a message, and how. No model is shown what they hold. */
const METADATA_KEY =
  /^(?:__class__|role|type|name|source|from|\w*(?:id|metadata|usage|reason)|model|annotations|citations|logprobs|artifact|raw|warnings|provider_?options|cache_control|tool_call_chunks|\w+\.[\w.]+)$/i;
/** Under these, even a value without words is something that was done. */
const ACTION_KEY = /call|invocation|result|action/i;
/** Three words, or a phrase in a script that has no spaces. */
export const PROSE = /\p{L}\S{0,40}\s+\S{1,40}\s+\S{0,40}\p{L}|[^\P{L}\p{sc=Latin}]{6}/u;
/** Each costs a search of the message, so a field with more counts as unread. */
const MOST_TEXTS = 64;

/**
 * What a message and its text blocks hold beyond `parts`, which came from the keys in `read`.
 * A field that only repeats those parts is passed over.
 */
export function unreadFields(message: Fields, read: Set<string>, parts: Part[]): Part[] {
  const blocks = rowsOf(message.parts ?? message.content).filter(({ type }) => type === 'text');
  const rest = [
    ...entriesBut(message, (key) => read.has(key) || key === 'additional_kwargs'),
    ...entriesBut(fieldsOf(message.additional_kwargs), (key) => read.has(key)),
    ...blocks.flatMap((block) => entriesBut(block, (key) => key === 'text' || key === 'content')),
  ];
  if (rest.length === 0) return [];
  const known = parts
    .flatMap((part) =>
      part.type === 'call' ? textsIn(part.args) : 'text' in part ? part.text : [],
    )
    .join('\n');
  let searches = 0;
  const isNew = (text: string) => ++searches > MOST_TEXTS || !known.includes(text.trim());
  return rest.flatMap(([key, value]) => {
    const texts = textsIn(value);
    const isAction = typeof value === 'object' && texts.length > 0 && ACTION_KEY.test(key);
    const isUnread = isAction || texts.some((text) => PROSE.test(text) && isNew(text));
    return isUnread ? [unknownPart('field', asText(value))] : [];
  });
}

function entriesBut(fields: Fields, isRead: (key: string) => boolean): [string, Value][] {
  return Object.entries(fields).filter(([key]) => !isRead(key) && !METADATA_KEY.test(key));
}
