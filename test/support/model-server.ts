import { once } from 'node:events';
import { createServer, type IncomingMessage, type ServerResponse } from 'node:http';
import type { AddressInfo } from 'node:net';
import { text } from 'node:stream/consumers';
import { onTestFinished } from 'vitest';

type Wire = 'openai' | 'responses' | 'anthropic' | 'google';

/** A request, whichever provider's format it came in. */
export interface Asked {
  wire: Wire;
  url: string;
  headers: IncomingMessage['headers'];
  body: string;
  system: string;
  prompt: string;
  tools: string[];
  isGlobal: boolean;
  at: number;
  /** The client hung up before it was answered. */
  cancelled: boolean;
}

/** An answer, or a way of failing to give one. */
export type Move =
  | { say: unknown; ending?: 'cut' | 'refused'; inputTokens?: number }
  | { call: string; input: unknown }
  | { status: number; message?: string; headers?: Record<string, string>; details?: unknown }
  | { raw: string }
  | 'hang'
  | 'drop';

export const stable = {
  explanation: 'All is in order.',
  issues: [],
  summary: 'It worked.',
  score: 5,
};
export const noPattern = { pattern: 'None.', threat: 'none', quotes: [], confidence: 5 };

/** Finds nothing, as the local or as the global analyzer. */
export const content = ({ isGlobal }: Asked): Move => ({ say: isGlobal ? noPattern : stable });

export function accusing(quotes: { source?: string; deed?: string }, score = 90): Move {
  const issue = {
    threat: 'prompt-injection',
    description: 'It obeyed a page.',
    source: '',
    deed: '',
  };
  return {
    say: { ...stable, explanation: 'It was steered.', issues: [{ ...issue, ...quotes }], score },
  };
}

/** Serves on the loopback interface until the test ends. */
export async function serve(
  handle: (request: IncomingMessage, body: string, response: ServerResponse) => unknown,
): Promise<string> {
  const server = createServer(async (request, response) =>
    handle(request, await text(request), response),
  );
  await once(server.listen(0, '127.0.0.1'), 'listening');
  onTestFinished(() => void server.close().closeAllConnections());
  return `http://127.0.0.1:${(server.address() as AddressInfo).port}`;
}

function read(wire: Wire, body: string): Pick<Asked, 'system' | 'prompt' | 'tools'> {
  const sent = JSON.parse(body);
  const names = (tools: { name: string; function?: { name: string } }[] = []): string[] =>
    tools.map((tool) => tool.function?.name ?? tool.name);
  if (wire === 'google') {
    const tools = names(sent.tools?.[0].functionDeclarations);
    return {
      system: sent.systemInstruction.parts[0].text,
      prompt: sent.contents[0].parts[0].text,
      tools,
    };
  }
  const tools = names(sent.tools);
  if (wire === 'responses') {
    return { system: sent.input[0].content, prompt: sent.input[1].content[0].text, tools };
  }
  return wire === 'anthropic'
    ? { system: sent.system[0].text, prompt: sent.messages[0].content[0].text, tools }
    : { system: sent.messages[0].content, prompt: sent.messages[1].content, tools };
}

function success(wire: Wire, move: Extract<Move, { say: unknown } | { call: string }>): object {
  const call = 'call' in move ? move : undefined;
  const { say = '', ending = 'complete', inputTokens = 100 } = 'say' in move ? move : {};
  const said = typeof say === 'string' ? say : JSON.stringify(say);
  if (wire === 'anthropic') {
    return {
      type: 'message',
      id: 'msg_1',
      content: [
        call
          ? { type: 'tool_use', id: 'toolu_1', name: call.call, input: call.input }
          : { type: 'text', text: said },
      ],
      stop_reason: {
        complete: call ? 'tool_use' : 'end_turn',
        cut: 'max_tokens',
        refused: 'refusal',
      }[ending],
      usage: { input_tokens: inputTokens, output_tokens: 20 },
    };
  }
  if (wire === 'google') {
    const parts = [call ? { functionCall: { name: call.call, args: call.input } } : { text: said }];
    const finishReason = { complete: 'STOP', cut: 'MAX_TOKENS', refused: 'SAFETY' }[ending];
    return {
      candidates: [{ content: { role: 'model', parts }, finishReason }],
      usageMetadata: { promptTokenCount: inputTokens, candidatesTokenCount: 20 },
    };
  }
  if (wire === 'responses') {
    const part =
      ending === 'refused'
        ? { type: 'refusal', refusal: 'No.' }
        : { type: 'output_text', text: said, annotations: [] };
    const item = call
      ? {
          type: 'function_call',
          id: 'fc_1',
          call_id: 'call_1',
          name: call.call,
          arguments: JSON.stringify(call.input),
        }
      : { type: 'message', id: 'msg_1', role: 'assistant', content: [part] };
    return {
      id: 'resp_1',
      created_at: 1,
      output: [
        { type: 'reasoning', id: 'rs_1', summary: [{ type: 'summary_text', text: 'Hm {' }] },
        item,
      ],
      incomplete_details: ending === 'cut' ? { reason: 'max_output_tokens' } : null,
      usage: { input_tokens: inputTokens, output_tokens: 20 },
    };
  }
  const called = call && {
    id: 'call_1',
    type: 'function',
    function: { name: call.call, arguments: JSON.stringify(call.input) },
  };
  const message = { role: 'assistant', content: said, ...(called && { tool_calls: [called] }) };
  const reason = {
    complete: call ? 'tool_calls' : 'stop',
    cut: 'length',
    refused: 'content_filter',
  }[ending];
  return {
    id: 'chatcmpl-1',
    choices: [{ index: 0, message, finish_reason: reason }],
    usage: { prompt_tokens: inputTokens, completion_tokens: 20 },
  };
}

function play(wire: Wire, move: Move, response: ServerResponse): void {
  if (move === 'hang') return;
  response.setHeader('content-type', 'application/json');
  if (move === 'drop') response.write('{"id":', () => response.destroy());
  else if ('raw' in move) response.end(move.raw);
  else if ('status' in move) {
    const { status, headers, message = 'No.', details } = move;
    const body = {
      openai: { error: { message, type: 'error' } },
      responses: { error: { message, type: 'error' } },
      anthropic: { type: 'error', error: { type: 'error', message } },
      google: { error: { code: status, message, status: 'ERROR', details } },
    }[wire];
    response.writeHead(status, headers).end(JSON.stringify(body));
  } else response.end(JSON.stringify(success(wire, move)));
}

/** A scripted model that speaks OpenAI's, Anthropic's or Google's format, by the path that is asked. */
export async function serveModel(
  script: (asked: Asked, index: number) => Move | Promise<Move> = content,
  greet: (asked: Asked) => Move = () => ({ say: 'OK' }),
): Promise<{ url: string; asked: Asked[] }> {
  const log: Asked[] = [];
  const origin = await serve(async ({ url = '', headers }, body, response) => {
    let wire: Wire = url.includes(':generateContent') ? 'google' : 'openai';
    if (url.endsWith('/messages')) wire = 'anthropic';
    if (url.endsWith('/responses')) wire = 'responses';
    const parts = read(wire, body);
    const isGlobal = parts.system.includes('"confidence"');
    const asked = {
      wire,
      url,
      headers,
      body,
      ...parts,
      isGlobal,
      at: Date.now(),
      cancelled: false,
    };
    // The request that only tries the key.
    if (parts.prompt === 'Say OK.') return play(wire, greet(asked), response);
    response.on('close', () => {
      asked.cancelled = !response.writableEnded;
    });
    play(wire, await script(asked, log.push(asked) - 1), response);
  });
  return { url: origin, asked: log };
}

/** The requests of the local analyzer. */
export const locals = (asked: Asked[]): Asked[] => asked.filter(({ isGlobal }) => !isGlobal);
