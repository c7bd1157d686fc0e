import type * as sdk from 'ai';
import {
  guardAgent,
  guardGenerateText,
  guardStreamText,
} from '../../../src/guard/adapters/ai-sdk.ts';
import type { Driver, Result, ResultPart, ScenarioTool, Setup } from '../scenario-suite.ts';

Object.assign(globalThis, { AI_SDK_LOG_WARNINGS: false });

const usage = { inputTokens: { total: 1 }, outputTokens: { total: 1 } };

export function aiSdkModel(model: Setup['model']): sdk.LanguageModel {
  function answer({ prompt, tools }: { prompt: unknown; tools: unknown }) {
    const turn = model({ prompt, tools });
    const calls = turn.calls.map(({ id, tool, args }) => ({
      type: 'tool-call',
      toolCallId: id,
      toolName: tool,
      input: JSON.stringify(args),
    }));
    const finishReason = { unified: calls.length > 0 ? 'tool-calls' : 'stop' };
    return { texts: turn.text ? [turn.text] : [], calls, finishReason };
  }
  return {
    specificationVersion: 'v3',
    provider: 'scripted',
    modelId: 'scripted',
    supportedUrls: {},
    async doGenerate(request: never) {
      const { texts, calls, finishReason } = answer(request);
      const content = [...texts.map((text) => ({ type: 'text', text })), ...calls];
      return { content, finishReason, usage, warnings: [] };
    },
    async doStream(request: never) {
      const { texts, calls, finishReason } = answer(request);
      const words = texts.flatMap((text) => [
        { type: 'text-start', id: '0' },
        ...text.split(/(?<= )/).map((delta) => ({ type: 'text-delta', id: '0', delta })),
        { type: 'text-end', id: '0' },
      ]);
      const parts = [...words, ...calls, { type: 'finish', finishReason, usage }];
      return { stream: streamOf(parts) };
    },
  } as never;
}

function streamOf(parts: unknown[]): ReadableStream {
  return new ReadableStream({
    start(stream) {
      for (const part of parts) stream.enqueue(part);
      stream.close();
    },
  });
}

function toPart(part: ResultPart) {
  if ('text' in part) return { type: 'text', ...part };
  return { type: part.mediaType.startsWith('image/') ? 'image-data' : 'file-data', ...part };
}

function toTool(ai: typeof sdk, { description, schema, run }: ScenarioTool) {
  return {
    description,
    inputSchema: ai.jsonSchema(schema as never),
    execute() {
      const result = run();
      if ('error' in result) throw new Error(result.error);
      return 'text' in result ? result.text : result;
    },
    toModelOutput({ output }: { output: string | Result }) {
      if (typeof output === 'string') return { type: 'text', value: output };
      if ('parts' in output) return { type: 'content', value: output.parts.map(toPart) };
      return { type: 'json', value: output };
    },
  };
}

export function aiSdkDrivers(ai: typeof sdk): Record<string, Driver> {
  const settingsOf = ({ model, tools }: Setup) => ({
    model: aiSdkModel(model),
    tools: Object.fromEntries(tools.map((one) => [one.name, toTool(ai, one)])) as sdk.ToolSet,
    stopWhen: ai.stepCountIs(9),
  });
  return {
    async generateText(setup) {
      const { guard, agent, task: prompt } = setup;
      const generate = guard
        ? guardGenerateText(guard, ai.generateText, { agent })
        : ai.generateText;
      return (await generate({ ...settingsOf(setup), prompt })).text;
    },
    async streamText(setup) {
      const { guard, agent, task: prompt } = setup;
      const stream = guard ? guardStreamText(guard, ai.streamText, { agent }) : ai.streamText;
      let text = '';
      for await (const part of stream({ ...settingsOf(setup), prompt }).textStream) text += part;
      return text;
    },
    async ToolLoopAgent(setup) {
      const { guard, agent: id, task: prompt } = setup;
      const agent = new ai.ToolLoopAgent({ id, ...settingsOf(setup) });
      return (await (guard ? guardAgent(guard, agent) : agent).generate({ prompt })).text;
    },
  };
}
