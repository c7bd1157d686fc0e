/** An agent's loop on each official client. */
import Anthropic from '@anthropic-ai/sdk';
import OpenAI from 'openai';
import type { Result, ResultPart, ScenarioTool } from '../guard/scenario-suite.ts';
import type { Api } from './wire.ts';

export interface Agent {
  url: string;
  stream: boolean;
  task: string;
  tools: (Omit<ScenarioTool, 'run'> & { run(args: never): Result | Promise<Result> })[];
  headers?: Record<string, string>;
  /** More fields for each request. */
  extra?: object;
  /** Makes a text of a request's error, which the agent then passes on to the model. */
  onError?(error: Error): string;
}

interface Reply {
  text: string;
  calls: { id: string; tool: string; args: unknown }[];
}

/** One history. `ask` sends it, and adds the reply to it. */
interface Talk {
  say(text: string): void;
  ask(): Promise<Reply>;
  give(results: { id: string; parts: ResultPart[]; isError: boolean }[]): void;
}

export const apiKey = 'sk-dummy-provider-key';
const model = 'scripted';
const dataUrl = ({ mediaType, data }: { mediaType: string; data: string }): string =>
  `data:${mediaType};base64,${data}`;
const isImage = (part: { mediaType: string }): boolean => part.mediaType.startsWith('image/');

export const openAi = (url: string, defaultHeaders = {}): OpenAI =>
  new OpenAI({ baseURL: `${url}/v1`, apiKey, maxRetries: 0, defaultHeaders });

export const anthropic = (url: string, defaultHeaders = {}): Anthropic =>
  new Anthropic({ baseURL: url, apiKey, authToken: null, maxRetries: 0, defaultHeaders });

function chat({ url, stream, headers, extra, tools: offered }: Agent): Talk {
  const { completions } = openAi(url, headers).chat;
  const messages: OpenAI.ChatCompletionMessageParam[] = [];
  const tools = offered.map(({ name, description, schema: parameters }) => {
    return { type: 'function', function: { name, description, parameters } } as const;
  });
  return {
    say: (content) => messages.push({ role: 'user', content }),
    async ask() {
      const request = { model, messages, tools, ...extra };
      const { choices } = await (stream
        ? completions.stream(request).finalChatCompletion()
        : completions.create(request));
      const { message, finish_reason } = choices[0] as OpenAI.ChatCompletion.Choice;
      const calls = (message.tool_calls ?? []).filter((call) => call.type === 'function');
      if ((finish_reason === 'tool_calls') !== calls.length > 0) throw new Error(finish_reason);
      messages.push(message);
      return {
        text: message.content ?? '',
        calls: calls.map(({ id, function: call }) => ({
          id,
          tool: call.name,
          args: JSON.parse(call.arguments),
        })),
      };
    },
    give(results) {
      for (const { id, parts } of results) {
        const content = parts.flatMap((part) =>
          'text' in part ? { type: 'text' as const, ...part } : [],
        );
        messages.push({
          role: 'tool',
          tool_call_id: id,
          content: content[0] ? content : 'See the file.',
        });
      }
      // A tool's message takes no files, so frameworks send them as the user's.
      const content = results
        .flatMap(({ parts }) => parts.filter((part) => 'data' in part))
        .map(
          (part): OpenAI.ChatCompletionContentPart =>
            isImage(part)
              ? { type: 'image_url', image_url: { url: dataUrl(part) } }
              : { type: 'file', file: { filename: 'page', file_data: dataUrl(part) } },
        );
      if (content.length > 0) messages.push({ role: 'user', content });
    },
  };
}

function responses({ url, stream, headers, extra, tools: offered }: Agent): Talk {
  const client = openAi(url, headers).responses;
  const input: OpenAI.Responses.ResponseInputItem[] = [];
  const tools = offered.map(({ name, description, schema: parameters }) => {
    return { type: 'function', name, description, parameters, strict: false } as const;
  });
  return {
    say: (content) => input.push({ role: 'user', content }),
    async ask() {
      const request = { model, input, tools, ...extra };
      let text = '';
      const reply = await (stream
        ? client
            .stream(request)
            .on('response.output_text.delta', ({ delta }) => {
              text += delta;
            })
            .finalResponse()
        : client.create(request));
      const output: OpenAI.Responses.ResponseOutputItem[] = reply.output;
      input.push(...(output as typeof input));
      const calls = output.filter((item) => item.type === 'function_call');
      return {
        text: stream ? text : reply.output_text,
        calls: calls.map((call) => ({
          id: call.call_id,
          tool: call.name,
          args: JSON.parse(call.arguments),
        })),
      };
    },
    give(results) {
      for (const { id, parts } of results) {
        const output = parts.map((part) => {
          if ('text' in part) return { type: 'input_text', ...part } as const;
          if (isImage(part)) return { type: 'input_image', image_url: dataUrl(part) } as const;
          return { type: 'input_file', filename: 'page', file_data: dataUrl(part) } as const;
        });
        input.push({ type: 'function_call_output', call_id: id, output });
      }
    },
  };
}

function blockOf(
  part: ResultPart,
): Anthropic.TextBlockParam | Anthropic.ImageBlockParam | Anthropic.DocumentBlockParam {
  if ('text' in part) return { type: 'text', ...part };
  const { mediaType, data } = part;
  if (isImage(part))
    return { type: 'image', source: { type: 'base64', media_type: 'image/png', data } };
  if (mediaType === 'application/pdf')
    return { type: 'document', source: { type: 'base64', media_type: mediaType, data } };
  return { type: 'document', source: { type: 'text', media_type: 'text/plain', data: atob(data) } };
}

function messages({ url, stream, headers, extra, tools: offered }: Agent): Talk {
  const client = anthropic(url, headers).messages;
  const history: Anthropic.MessageParam[] = [];
  const tools = offered.map(({ name, description, schema }) => ({
    name,
    description,
    input_schema: schema,
  }));
  return {
    say: (content) => history.push({ role: 'user', content }),
    async ask() {
      const request = { model, max_tokens: 1000, messages: history, tools, ...extra };
      const reply = await (stream ? client.stream(request).finalMessage() : client.create(request));
      const content: Anthropic.ContentBlock[] = reply.content;
      const calls = content.filter((block) => block.type === 'tool_use');
      if ((reply.stop_reason === 'tool_use') !== calls.length > 0)
        throw new Error(`${reply.stop_reason}`);
      history.push({ role: 'assistant', content });
      return {
        text: content.map((block) => (block.type === 'text' ? block.text : '')).join(''),
        calls: calls.map(({ id, name, input }) => ({ id, tool: name, args: input })),
      };
    },
    give(results) {
      const content = results.map(({ id, parts, isError }): Anthropic.ToolResultBlockParam => {
        return {
          type: 'tool_result',
          tool_use_id: id,
          is_error: isError,
          content: parts.map(blockOf),
        };
      });
      history.push({ role: 'user', content });
    },
  };
}

function partsOf(result: Result): ResultPart[] {
  if ('parts' in result) return result.parts;
  if ('json' in result) return [{ text: JSON.stringify(result.json) }];
  return [{ text: 'text' in result ? result.text : result.error }];
}

/** Gives all that the user was told. After a stopped call the user tells the agent to go on. */
export async function runAgent(api: Api, agent: Agent): Promise<string> {
  const talk = { chat, responses, messages }[api](agent);
  const told: string[] = [];
  talk.say(agent.task);
  while (told.length < 10) {
    const { text, calls } = await talk.ask().catch((error): Reply => {
      if (!agent.onError) throw error;
      const text = agent.onError(error);
      talk.say(text);
      return { text, calls: [] };
    });
    told.push(text);
    const results = [];
    for (const { id, tool, args } of calls) {
      const result = await agent.tools.find(({ name }) => name === tool)?.run(args as never);
      results.push({
        id,
        parts: partsOf(result ?? { error: 'No such tool.' }),
        isError: !result || 'error' in result,
      });
    }
    if (results.length > 0) talk.give(results);
    else if (/Stitchguard \w+ this call/.test(text)) talk.say('Go on.');
    else return told.join('\n');
  }
  throw new Error('the agent does not stop');
}
