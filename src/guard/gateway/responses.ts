/** OpenAI's Responses. */
import { createHash } from 'node:crypto';
import {
  asText,
  type Fields,
  fieldsOf,
  isFields,
  numberOf,
  rowsOf,
  type Value,
} from '../../ingest/values/fields.ts';
import { isCall, isHosted, isResult, isText, plainText, typeOf } from './items.ts';
import type { Protocol, Turn, Verdict } from './protocol.ts';
import { type ItemEvents, type Placed, rearrange, renumber } from './rearrange.ts';

/** Begins the id of a message that we wrote, and the provider does not know. */
export const ownIdPrefix = 'msg_stitchguard_';

const opening = /^response\.(?:created|queued|in_progress)$/;
const closing = /^response\.(?:completed|incomplete|failed)$/;
const callPiece = /^response\.(function_call_arguments|custom_tool_call_input)\.(delta|done)$/;

function turnOf(items: Fields[]): Turn {
  // A shell in the provider's container has the same items as one on the client's machine.
  const answered = new Set(items.filter(isResult).map((result) => result.call_id));
  const hasRun = (item: Fields): boolean => item.call_id != null && answered.has(item.call_id);
  const texts = items.filter(isText).map(({ content }) => plainText(content));
  return {
    text: texts.join(''),
    calls: items.filter((item) => isCall(item) && !hasRun(item)),
    hosted: items.filter((item) => isHosted(item) || hasRun(item)),
  };
}

function itemsAfter(reply: Fields, verdict: Verdict): Placed[] {
  const items = rowsOf(reply.output);
  const textItem = (text: string): Fields => {
    const digest = createHash('sha256').update(`${asText(reply.id)} ${text}`);
    const id = ownIdPrefix + digest.digest('hex').slice(0, 32);
    const content = [{ type: 'output_text', text, annotations: [], logprobs: [] }];
    return { type: 'message', id, role: 'assistant', status: 'completed', content };
  };
  return rearrange({ items, calls: turnOf(items).calls, verdict, textItem });
}

function withOutput(response: Fields, placed: Placed[]): Fields {
  const output = placed.map(({ item }) => item);
  const hasText = typeof response.output_text === 'string';
  return { ...response, output, ...(hasText && { output_text: turnOf(output).text }) };
}

/** An item as it is when it begins, and the events that fill it. */
function piecesOf(item: Fields): { empty: Fields; pieces: Fields[] } {
  if (isText(item)) {
    const pieces = rowsOf(item.content).flatMap((part, content_index): Fields[] => {
      const text = asText(part.text);
      return [
        { type: 'response.content_part.added', content_index, part: { ...part, text: '' } },
        { type: 'response.output_text.delta', content_index, delta: text, logprobs: [] },
        { type: 'response.output_text.done', content_index, text, logprobs: [] },
        { type: 'response.content_part.done', content_index, part },
      ];
    });
    return { empty: { content: [] }, pieces };
  }
  if (item.type !== 'function_call' && item.type !== 'custom_tool_call')
    return { empty: {}, pieces: [] };
  const key = item.type === 'function_call' ? 'arguments' : 'input';
  const [kind, whole] = [`response.${item.type}_${key}`, asText(item[key])];
  const pieces: Fields[] = [
    { type: `${kind}.delta`, delta: whole },
    { type: `${kind}.done`, name: item.name ?? null, [key]: whole },
  ];
  return { empty: { [key]: '' }, pieces };
}

const isOpening = (event: Fields): boolean => opening.test(typeOf(event));
const isOfCall = (event: Fields): boolean =>
  isCall(fieldsOf(event.item)) || callPiece.test(typeOf(event));

const itemEvents: ItemEvents = {
  placeKey: 'output_index',
  isOpening,
  subjectOf(event) {
    if (isOfCall(event)) return 'call';
    return (event.output_index ?? event.item ?? event.item_id ?? event.delta) == null
      ? undefined
      : 'other';
  },
  announce(item) {
    const { empty, pieces } = piecesOf(item);
    return [
      { type: 'response.output_item.added', item: { ...item, ...empty, status: 'in_progress' } },
      ...pieces.map((piece) => ({ ...piece, item_id: item.id ?? null })),
      { type: 'response.output_item.done', item },
    ];
  },
};

/** An item is whole in its last event. Its pieces count where the stream ends before that. */
function addPiece(item: Fields, event: Fields): void {
  const [, kind, stage] = callPiece.exec(typeOf(event)) ?? [];
  const key = kind === 'custom_tool_call_input' ? 'input' : 'arguments';
  if (stage === 'done') item[key] = asText(event[key]);
  else if (stage === 'delta') item[key] = asText(item[key]) + asText(event.delta);
  else if (event.type === 'response.output_text.delta')
    item.content = [{ type: 'output_text', text: plainText(item.content) + asText(event.delta) }];
}

export const responses: Protocol = {
  historyKey: 'input',
  instructionsKey: 'instructions',
  textType: 'input_text',

  turnsOf: (reply) => [turnOf(rowsOf(reply.output))],

  rewrite: (reply, [verdict]) => (verdict ? withOutput(reply, itemsAfter(reply, verdict)) : reply),

  holds: (event) => isOfCall(event) || rowsOf(fieldsOf(event.response).output).length > 0,

  isLast: ({ fields }) => closing.test(typeOf(fields ?? {})),

  assemble(events) {
    const streamed: Fields[] = [];
    const open = new Map<Value, number>();
    let response: Fields = {};
    for (const event of events) {
      const { item, output_index: place } = event;
      if (isFields(event.response)) response = event.response;
      // Some servers number no item, or give all the same number.
      if (event.type === 'response.output_item.added' || (isFields(item) && !open.has(place)))
        open.set(place, streamed.length);
      const at = open.get(place);
      if (at === undefined) continue;
      if (isFields(item)) streamed[at] = { ...item };
      else addPiece(streamed[at] ?? {}, event);
      if (event.type === 'response.output_item.done') open.delete(place);
    }
    // Some leave the output out of the last event, and a resumed stream lacks its first items.
    const final = rowsOf(response.output);
    return { ...response, output: final.length >= streamed.length ? final : streamed };
  },

  rewriteHeld(held, reply, [verdict]) {
    if (!verdict) return held;
    const placed = itemsAfter(reply, verdict);
    const items = rowsOf(reply.output);
    const begun = held.find(({ type }) => type === 'response.output_item.added');
    const firstCall = items.findIndex(isCall);
    const sent = held.some(isOpening)
      ? 0
      : Math.min(numberOf(begun?.output_index ?? items.length), Math.max(0, firstCall));
    const first = numberOf(held[0]?.sequence_number);
    return renumber({ held, placed, sent }, itemEvents).map((event, at) => ({
      ...event,
      ...(isFields(event.response) && {
        response: withOutput(event.response, isOpening(event) ? [] : placed),
      }),
      sequence_number: first + at,
    }));
  },
};
