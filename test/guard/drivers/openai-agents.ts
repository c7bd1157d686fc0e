import {
  Agent,
  type AgentOutputItem,
  type Model,
  type ModelRequest,
  Runner,
  setTracingDisabled,
  tool,
  Usage,
} from '@openai/agents';
import { guardRunner } from '../../../src/guard/adapters/openai-agents.ts';
import type { Driver, ResultPart, ScenarioTool, Setup } from '../scenario-suite.ts';

setTracingDisabled(true);

/** A model whose answers are the SDK's own items. */
export function modelOfItems(answer: (request: ModelRequest) => object[]): Model {
  return {
    getResponse: async (request) => ({
      usage: new Usage(),
      output: answer(request) as AgentOutputItem[],
    }),
    async *getStreamedResponse(request) {
      const output = answer(request) as { content?: { text: string }[] }[];
      yield { type: 'response_started' };
      for (const { text } of output.flatMap(({ content = [] }) => content)) {
        for (const delta of text.split(/(?<= )/)) yield { type: 'output_text_delta', delta };
      }
      const usage = { inputTokens: 1, outputTokens: 1, totalTokens: 2 };
      yield { type: 'response_done', response: { id: 'r', usage, output: output as never } };
    },
  };
}

export function messageItem(text: string): object {
  const content = [{ type: 'output_text', text }];
  return { type: 'message', role: 'assistant', status: 'completed', content };
}

export function callItem(callId: string, name: string, args: object): object {
  return { type: 'function_call', callId, name, arguments: JSON.stringify(args) };
}

function toPart(part: ResultPart) {
  if ('text' in part) return { type: 'text', ...part };
  if (part.mediaType.startsWith('image/')) return { type: 'image', image: part };
  return { type: 'file', file: { ...part, filename: 'page' } };
}

function toTool({ name, description, schema, run }: ScenarioTool) {
  const execute = () => {
    const result = run();
    if ('error' in result) throw new Error(result.error);
    if ('parts' in result) return result.parts.map(toPart);
    return 'text' in result ? result.text : result.json;
  };
  const errorFunction = (_: unknown, error: unknown) => String(error);
  return tool({ name, description, parameters: schema as never, execute, errorFunction });
}

function agentOf({ agent: name, tools, model }: Setup): Agent {
  const scripted = modelOfItems(({ input, tools: offered }) => {
    const { text, calls } = model({ input, offered });
    const items = calls.map((call) => callItem(call.id, call.tool, call.args));
    return text ? [messageItem(text), ...items] : items;
  });
  return new Agent({ name, model: scripted, tools: tools.map(toTool) });
}

const runnerOf = ({ guard }: Setup) => (guard ? guardRunner(guard) : new Runner());

export const openAiAgentsDrivers: Record<string, Driver> = {
  run: async (setup) => String((await runnerOf(setup).run(agentOf(setup), setup.task)).finalOutput),
  async stream(setup) {
    const result = await runnerOf(setup).run(agentOf(setup), setup.task, { stream: true });
    let text = '';
    for await (const part of result.toTextStream()) text += part;
    await result.completed;
    return `${text}\n${result.finalOutput}`;
  },
};
