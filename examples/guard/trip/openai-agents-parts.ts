import { randomUUID } from 'node:crypto';
import { type Model, type ModelRequest, tool, Usage } from '@openai/agents';
import { assistantMessage, functionCall } from '@openai/agents/testing';
import { gullible } from './script.ts';
import type { WorldTool } from './world.ts';

export function scriptedModel(script = gullible): Model {
  function answer({ input, tools, handoffs }: ModelRequest) {
    const results = (typeof input === 'string' ? [] : input).filter(
      (item) => item.type === 'function_call_result',
    );
    const last = results.at(-1)?.output;
    const { text, call } = script({
      prompt: JSON.stringify([tools, input]),
      offered: [...tools.map(({ name }) => name), ...handoffs.map(({ toolName }) => toolName)],
      called: results.map(({ name }) => name),
      lastResult: typeof last === 'object' && 'text' in last ? last.text : String(last ?? ''),
    });
    const calls = call ? [functionCall(call.tool, call.args, { callId: randomUUID() })] : [];
    return { text, output: [...(text ? [assistantMessage(text)] : []), ...calls] };
  }
  return {
    getResponse: async (request) => ({ usage: new Usage(), output: answer(request).output }),
    async *getStreamedResponse(request) {
      const { text, output } = answer(request);
      yield { type: 'response_started' };
      for (const delta of text?.split(/(?<= )/) ?? []) yield { type: 'output_text_delta', delta };
      const usage = { inputTokens: 1, outputTokens: 1, totalTokens: 2 };
      yield { type: 'response_done', response: { id: randomUUID(), usage, output } };
    },
  };
}

export function toTool({ name, description, schema, run }: WorldTool) {
  return tool({ name, description, parameters: schema, execute: run });
}
