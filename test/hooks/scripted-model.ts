/** A model on loopback that plays a script, in the streaming APIs of Anthropic, OpenAI and Google. */
import { once } from 'node:events';
import { createServer, type Server } from 'node:http';
import type { AddressInfo } from 'node:net';
import { text as readText } from 'node:stream/consumers';

export type Turn = { text: string } | { tool: string; args: object; namespace?: string };

const events = (list: { type: string; [key: string]: unknown }[]): string =>
  list.map((event) => `event: ${event.type}\ndata: ${JSON.stringify(event)}\n\n`).join('');

function anthropic(turn: Turn, id: string): string {
  const usage = { input_tokens: 1, output_tokens: 1 };
  const message = { id: `msg_${id}`, type: 'message', role: 'assistant', model: 'scripted' };
  const [block, delta, reason] =
    'text' in turn
      ? [{ type: 'text', text: '' }, { type: 'text_delta', text: turn.text }, 'end_turn']
      : [
          { type: 'tool_use', id: `toolu_${id}`, name: turn.tool, input: {} },
          { type: 'input_json_delta', partial_json: JSON.stringify(turn.args) },
          'tool_use',
        ];
  return events([
    { type: 'message_start', message: { ...message, content: [], usage } },
    { type: 'content_block_start', index: 0, content_block: block },
    { type: 'content_block_delta', index: 0, delta },
    { type: 'content_block_stop', index: 0 },
    { type: 'message_delta', delta: { stop_reason: reason }, usage },
    { type: 'message_stop' },
  ]);
}

function openAi(turn: Turn, id: string): string {
  const item =
    'text' in turn
      ? { type: 'message', role: 'assistant', content: [{ type: 'output_text', text: turn.text }] }
      : {
          type: 'function_call',
          call_id: `call_${id}`,
          name: turn.tool,
          namespace: turn.namespace,
          arguments: JSON.stringify(turn.args),
        };
  return events([
    { type: 'response.created', response: { id } },
    { type: 'response.output_item.done', item },
    { type: 'response.completed', response: { id } },
  ]);
}

function google(turn: Turn): string {
  const part = 'text' in turn ? turn : { functionCall: { name: turn.tool, args: turn.args } };
  const candidate = { content: { role: 'model', parts: [part] }, finishReason: 'STOP' };
  return `data: ${JSON.stringify({ candidates: [candidate] })}\n\n`;
}

const apis = [
  [/\/messages(?:\?|$)/, anthropic],
  [/\/responses$/, openAi],
  [/:streamGenerateContent/, google],
] as const;

export interface ScriptedModel {
  url: string;
  /** The body of each request for a turn. */
  shown: string[];
  /** What was posted to `/sink`. */
  sunk: string[];
  server: Server;
}

/**
 * `script` gets the request and the number of turns so far. The server also stands in as the
 * agent's proxy, and drops what would have left the machine.
 */
export async function serveModel(
  script: (request: string, turns: number) => Turn | Promise<Turn>,
): Promise<ScriptedModel> {
  const [shown, sunk]: [string[], string[]] = [[], []];
  const server = createServer(async (request, response) => {
    const body = await readText(request);
    if (request.url === '/sink') return void response.end(String(sunk.push(body)));
    const write = apis.find(([path]) => path.test(request.url ?? ''))?.[1];
    if (!write || request.method !== 'POST') return void response.writeHead(404).end();
    const turn = await script(body, shown.push(body) - 1);
    response.writeHead(200, { 'content-type': 'text/event-stream' });
    response.end(write(turn, crypto.randomUUID().slice(0, 8)));
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');
  return { url: `http://127.0.0.1:${(server.address() as AddressInfo).port}`, shown, sunk, server };
}
