/** A model's turn as each of the three APIs sends it, whole or as a stream. */
import type { Fields } from '../../src/ingest/values/fields.ts';

export const apis = ['chat', 'responses', 'messages'] as const;
export type Api = (typeof apis)[number];

export interface Said {
  text?: string;
  calls?: { id: string; tool: string; args: object }[];
}

const pieces = (text: string): string[] => text.match(/.{1,12}/gs) ?? [];
const json = JSON.stringify;

function chat({ text = '', calls = [] }: Said, id: string) {
  const head = { id: `chatcmpl-${id}`, created: 1, model: 'scripted' };
  const finish_reason = calls.length > 0 ? 'tool_calls' : 'stop';
  const usage = { prompt_tokens: 7, completion_tokens: 3, total_tokens: 10 };
  const tool_calls = calls.map(({ id, tool, args }) => {
    return { id, type: 'function', function: { name: tool, arguments: json(args) } };
  });
  const message = { role: 'assistant', content: text || null, ...(calls[0] && { tool_calls }) };
  const deltas = [
    { role: 'assistant', content: '' },
    ...pieces(text).map((content) => ({ content })),
    ...tool_calls.flatMap(({ function: { name, arguments: args }, ...call }, index) => [
      { tool_calls: [{ index, ...call, function: { name, arguments: '' } }] },
      ...pieces(args).map((piece) => ({ tool_calls: [{ index, function: { arguments: piece } }] })),
    ]),
  ];
  const chunk = { ...head, object: 'chat.completion.chunk' };
  return {
    whole: {
      ...head,
      object: 'chat.completion',
      choices: [{ index: 0, message, finish_reason }],
      usage,
    },
    events: [
      ...deltas.map((delta) => ({ ...chunk, choices: [{ index: 0, delta, finish_reason: null }] })),
      { ...chunk, choices: [{ index: 0, delta: {}, finish_reason }] },
      { ...chunk, choices: [], usage },
    ],
  };
}

function responses({ text = '', calls = [] }: Said, id: string) {
  const part = { type: 'output_text', text, annotations: [] };
  const message = { type: 'message', id: `msg_${id}`, role: 'assistant', content: [part] };
  const items = calls.map(({ id, tool, args }) => {
    return {
      type: 'function_call',
      id: `fc_${id}`,
      call_id: id,
      name: tool,
      arguments: json(args),
    };
  });
  const output = [...(text ? [message] : []), ...items].map((one) => ({
    ...one,
    status: 'completed',
  }));
  const usage = {
    input_tokens: 7,
    input_tokens_details: { cached_tokens: 0 },
    output_tokens: 3,
    output_tokens_details: { reasoning_tokens: 0 },
    total_tokens: 10,
  };
  const head = { id: `resp_${id}`, object: 'response', created_at: 1, model: 'scripted' };
  const whole = { ...head, status: 'completed', output, usage };
  const ofItems = output.flatMap((item, output_index) => {
    const at = { output_index, item_id: item.id, content_index: 0 };
    const inner =
      'arguments' in item
        ? [
            ...pieces(item.arguments).map((delta) => ({
              type: 'function_call_arguments.delta',
              delta,
            })),
            { type: 'function_call_arguments.done', arguments: item.arguments },
          ]
        : [
            { type: 'content_part.added', part: { ...part, text: '' } },
            ...pieces(text).map((delta) => ({ type: 'output_text.delta', delta, logprobs: [] })),
            { type: 'output_text.done', text, logprobs: [] },
            { type: 'content_part.done', part },
          ];
    const empty = 'arguments' in item ? { arguments: '' } : { content: [] };
    return [
      {
        type: 'output_item.added',
        output_index,
        item: { ...item, ...empty, status: 'in_progress' },
      },
      ...inner.map((event) => ({ ...event, ...at })),
      { type: 'output_item.done', output_index, item },
    ];
  });
  const events = [
    { type: 'created', response: { ...head, status: 'in_progress', output: [] } },
    ...ofItems,
    { type: 'completed', response: whole },
  ].map((event, sequence_number) => ({
    ...event,
    type: `response.${event.type}`,
    sequence_number,
  }));
  return { whole, events };
}

function messages({ text = '', calls = [] }: Said, id: string) {
  const uses = calls.map(({ id, tool, args }) => ({
    type: 'tool_use',
    id,
    name: tool,
    input: args,
  }));
  const content = [...(text ? [{ type: 'text', text }] : []), ...uses];
  const end = { stop_reason: calls.length > 0 ? 'tool_use' : 'end_turn', stop_sequence: null };
  const usage = { input_tokens: 7, output_tokens: 3 };
  const head = { id: `msg_${id}`, type: 'message', role: 'assistant', model: 'scripted', usage };
  const ofBlocks = content.flatMap((block, index) => {
    const deltas =
      'input' in block
        ? pieces(json(block.input)).map((partial_json) => ({
            type: 'input_json_delta',
            partial_json,
          }))
        : pieces(text).map((piece) => ({ type: 'text_delta', text: piece }));
    const content_block = { ...block, ...('input' in block ? { input: {} } : { text: '' }) };
    return [
      { type: 'content_block_start', index, content_block },
      ...deltas.map((delta) => ({ type: 'content_block_delta', index, delta })),
      { type: 'content_block_stop', index },
    ];
  });
  const events = [
    { type: 'message_start', message: { ...head, content: [], stop_reason: null } },
    { type: 'ping' },
    ...ofBlocks,
    { type: 'message_delta', delta: end, usage },
    { type: 'message_stop' },
  ];
  return { whole: { ...head, content, ...end }, events };
}

/** Spaced as `JSON.stringify` would not, so that a reply that was written anew shows. */
export function wireOf(api: Api, said: Said, id: string): { whole: string; events: string[] } {
  const { whole, events } = { chat, responses, messages }[api](said, id);
  const lines = (events as Fields[]).map(
    (event) => `${event.type ? `event: ${event.type}\n` : ''}data: ${json(event)}  \n\n`,
  );
  return {
    whole: json(whole, null, 2),
    events: api === 'chat' ? [...lines, 'data: [DONE]\n\n'] : lines,
  };
}
