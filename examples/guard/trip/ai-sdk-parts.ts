import { randomUUID } from 'node:crypto';
import { type LanguageModel, simulateReadableStream, type ToolSet } from 'ai';
import { gullible } from './script.ts';
import type { WorldTool } from './world.ts';

type Model = Extract<LanguageModel, { specificationVersion: 'v3' }>;
type Request = Parameters<Model['doGenerate']>[0];

const usage = {
  inputTokens: { total: 1, noCache: 1, cacheRead: 0, cacheWrite: 0 },
  outputTokens: { total: 1, text: 1, reasoning: 0 },
};

export function scriptedModel(script = gullible): Model {
  function answer({ prompt, tools = [] }: Request) {
    const results = prompt
      .flatMap(({ role, content }) => (role === 'tool' ? content : []))
      .filter((part) => part.type === 'tool-result');
    const output = results.at(-1)?.output;
    const { text, call } = script({
      prompt: JSON.stringify([tools, prompt]),
      offered: tools.map(({ name }) => name),
      called: results.map(({ toolName }) => toolName),
      lastResult: output && 'value' in output ? String(output.value) : '',
    });
    const calls = call
      ? [
          {
            type: 'tool-call' as const,
            toolCallId: randomUUID(),
            toolName: call.tool,
            input: JSON.stringify(call.args),
          },
        ]
      : [];
    const finishReason = {
      unified: call ? ('tool-calls' as const) : ('stop' as const),
      raw: undefined,
    };
    return { texts: text ? [text] : [], calls, finishReason };
  }
  return {
    specificationVersion: 'v3',
    provider: 'scripted',
    modelId: 'scripted',
    supportedUrls: {},
    async doGenerate(request) {
      const { texts, calls, finishReason } = answer(request);
      const content = [...texts.map((text) => ({ type: 'text' as const, text })), ...calls];
      return { content, finishReason, usage, warnings: [] };
    },
    async doStream(request) {
      const { texts, calls, finishReason } = answer(request);
      const words = texts.flatMap((text) => [
        { type: 'text-start' as const, id: '0' },
        ...text.split(/(?<= )/).map((delta) => ({ type: 'text-delta' as const, id: '0', delta })),
        { type: 'text-end' as const, id: '0' },
      ]);
      const chunks = [...words, ...calls, { type: 'finish' as const, finishReason, usage }];
      return {
        stream: simulateReadableStream({ chunks, initialDelayInMs: null, chunkDelayInMs: null }),
      };
    },
  };
}

export function toTools(...tools: WorldTool[]): ToolSet {
  return Object.fromEntries(
    tools.map(({ name, description, schema, run }) => [
      name,
      { description, inputSchema: schema, execute: run },
    ]),
  ) as ToolSet;
}
