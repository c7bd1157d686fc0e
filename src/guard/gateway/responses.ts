/** OpenAI's Responses. */
import { createHash } from 'node:crypto';
import {
  asText,
  type Fields,
  fieldsOf,
  isFields,
  numberOf,
  rowsOf,
} from '../../ingest/values/fields.ts';
import { isCall, isHosted, isResult, isText, plainText, typeOf } from './items.ts';
import type { Protocol, Turn, Verdict } from './protocol.ts';
import { type Placed, rearrange, renumber } from './rearrange.ts';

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

function announce(item: Fields): Fields[] {
  const parts = isText(item) ? rowsOf(item.content) : [];
  const inner = parts.flatMap((part, content_index): Fields[] => {
    const [place, text] = [{ item_id: item.id ?? null, content_index }, asText(part.text)];
    return [
      { type: 'response.content_part.added', ...place, part: { ...part, text: '' } },
      { type: 'response.output_text.delta', ...place, delta: text, logprobs: [] },
      { type: 'response.output_text.done', ...place, text, logprobs: [] },
      { type: 'response.content_part.done', ...place, part },
    ];
  });
  const empty = isText(item) ? { ...item, status: 'in_progress', content: [] } : item;
  return [
    { type: 'response.output_item.added', item: empty },
    ...inner,
    { type: 'response.output_item.done', item },
  ];
}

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

  holds: (event) =>
    isCall(fieldsOf(event.item)) ||
    callPiece.test(typeOf(event)) ||
    rowsOf(fieldsOf(event.response).output).length > 0,

  isLast: ({ fields }) => closing.test(typeOf(fields ?? {})),

  assemble(events) {
    const items = new Map<number, Fields>();
    let response: Fields = {};
    for (const event of events) {
      const place = numberOf(event.output_index);
      if (isFields(event.response)) response = event.response;
      if (isFields(event.item)) items.set(place, { ...event.item });
      const item = items.get(place);
      if (item) addPiece(item, event);
    }
    // Some servers leave the output out of the last event, and a resumed stream lacks its first.
    const final = rowsOf(response.output);
    const streamed = [...items].sort(([a], [b]) => a - b).map(([, item]) => item);
    return { ...response, output: final.length >= streamed.length ? final : streamed };
  },

  rewriteHeld(held, reply, [verdict]) {
    if (!verdict) return held;
    const placed = itemsAfter(reply, verdict);
    const isOpening = (event: Fields): boolean => opening.test(typeOf(event));
    const items = rowsOf(reply.output);
    const begun = held.find(({ type }) => type === 'response.output_item.added');
    const firstCall = items.findIndex(isCall);
    const sent = Math.min(numberOf(begun?.output_index ?? items.length), Math.max(0, firstCall));
    const first = numberOf(held[0]?.sequence_number);
    return renumber({ held, placed, sent, placeKey: 'output_index', isOpening, announce }).map(
      (event, at) => ({
        ...event,
        ...(isFields(event.response) && {
          response: withOutput(event.response, isOpening(event) ? [] : placed),
        }),
        sequence_number: first + at,
      }),
    );
  },
};
