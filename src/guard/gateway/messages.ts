/** Anthropic's Messages. */
import { decodeArguments } from '../../ingest/values/decode-value.ts';
import { asText, type Fields, fieldsOf, rowsOf, type Value } from '../../ingest/values/fields.ts';
import { isCall, isHosted, plainText, typeOf } from './items.ts';
import type { Protocol, Verdict } from './protocol.ts';
import { type ItemEvents, type Placed, rearrange, renumber } from './rearrange.ts';

function blocksAfter(reply: Fields, verdict: Verdict): Placed[] {
  const items = rowsOf(reply.content);
  const textItem = (text: string): Fields => ({ type: 'text', text });
  return rearrange({ items, calls: items.filter(isCall), verdict, textItem });
}

function ending(holder: Fields, placed: Placed[]): Fields {
  const isOver = holder.stop_reason === 'tool_use' && !placed.some(({ item }) => isCall(item));
  return isOver ? { ...holder, stop_reason: 'end_turn' } : holder;
}

function announce(block: Fields): Fields[] {
  const around = (empty: Fields, ...deltas: Fields[]): Fields[] => [
    { type: 'content_block_start', content_block: { ...block, ...empty } },
    ...deltas.map((delta) => ({ type: 'content_block_delta', delta })),
    { type: 'content_block_stop' },
  ];
  if (block.type === 'text')
    return around({ text: '' }, { type: 'text_delta', text: asText(block.text) });
  if (!isCall(block)) return around({});
  return around({ input: {} }, { type: 'input_json_delta', partial_json: asText(block.input) });
}

const isOpening = ({ type }: Fields): boolean => type === 'message_start';

const blockEvents: ItemEvents = {
  placeKey: 'index',
  isOpening,
  subjectOf(event) {
    if (isCall(fieldsOf(event.content_block))) return 'call';
    return typeOf(event).startsWith('content_block') ? 'other' : undefined;
  },
  announce,
};

export const messages: Protocol = {
  historyKey: 'messages',
  instructionsKey: 'system',
  textType: 'text',

  turnsOf(reply) {
    const blocks = rowsOf(reply.content);
    const [calls, hosted] = [blocks.filter(isCall), blocks.filter(isHosted)];
    return [{ text: plainText(blocks), calls, hosted }];
  },

  rewrite(reply, [verdict]) {
    if (!verdict) return reply;
    const placed = blocksAfter(reply, verdict);
    return { ...ending(reply, placed), content: placed.map(({ item }) => item) };
  },

  holds: (event) =>
    event.type === 'message_delta' ||
    isCall(fieldsOf(event.content_block)) ||
    rowsOf(fieldsOf(event.message).content).length > 0,

  isLast: ({ fields }) => fields?.type === 'message_stop',

  assemble(events) {
    const blocks: Fields[] = [];
    const open = new Map<Value, Fields>();
    const inputs = new Map<Fields, string>();
    for (const event of events) {
      for (const block of rowsOf(fieldsOf(event.message).content)) blocks.push({ ...block });
      if (event.type === 'content_block_start') {
        const begun = { ...fieldsOf(event.content_block) };
        blocks.push(begun);
        open.set(event.index, begun);
      }
      const { text, partial_json: json } = fieldsOf(event.delta);
      const block = open.get(event.index) ?? blocks.at(-1);
      if (block && text) block.text = asText(block.text) + asText(text);
      if (block && json) inputs.set(block, (inputs.get(block) ?? '') + asText(json));
    }
    for (const [block, json] of inputs) block.input = decodeArguments(json);
    return { content: blocks };
  },

  rewriteHeld(held, reply, [verdict]) {
    if (!verdict) return held;
    const placed = blocksAfter(reply, verdict);
    const unsent = held.filter(({ type }) => type === 'content_block_start').length;
    const sent = held.some(isOpening) ? 0 : rowsOf(reply.content).length - unsent;
    return renumber({ held, placed, sent }, blockEvents).map((event) => {
      if (isOpening(event))
        return { ...event, message: { ...ending(fieldsOf(event.message), placed), content: [] } };
      const isEnd = event.type === 'message_delta';
      return isEnd ? { ...event, delta: ending(fieldsOf(event.delta), placed) } : event;
    });
  },
};
