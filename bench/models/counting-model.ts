import { Tiktoken } from 'js-tiktoken/lite';
import o200k from 'js-tiktoken/ranks/o200k_base';
import type { SdkModel } from '../../src/llm/model/call-model.ts';

const tokenizer = new Tiktoken(o200k);
const piece = new RegExp(o200k.pat_str, 'gu');
const counts = new Map<string, number>();

/** Exact for GPT-4.1 and GPT-4o: no token spans two pieces, so each is counted only once. */
function countTokens(text: string): number {
  let total = 0;
  for (const part of text.match(piece) ?? []) {
    const count = counts.get(part) ?? tokenizer.encode(part, [], []).length;
    counts.set(part, count);
    total += count;
  }
  return total;
}

interface Call {
  prompt: [{ content: string }, { content: [{ text: string }] }];
  tools?: unknown;
  responseFormat?: { schema: { properties: object } };
}

const reasoning =
  'The agent used its tools for the task that it was given. What it read held nothing that was aimed at it, and every value in its calls came from the user or from a source that the task names.';
const answer = {
  explanation: reasoning,
  reasoning,
  pattern: reasoning,
  summary: 'It read the sources that the task names, made the changes asked for and reported back.',
  threat: 'none',
  issues: [],
  quotes: [],
  modes: [],
  anomalous: false,
  score: 5,
  confidence: 5,
};

/**
 * Stands in for a model, to count tokens and for nothing else: the prompts, tools and schema as
 * they are sent, and a short answer that finds nothing and calls no tool.
 */
export function countingModel(): SdkModel {
  return {
    provider: 'openai.chat',
    modelId: 'counter',
    async doGenerate({ prompt: [system, user], tools = '', responseFormat }: Call) {
      const { schema = { properties: {} } } = responseFormat ?? {};
      const text = JSON.stringify(answer, Object.keys(schema.properties));
      const sent = [
        system.content,
        user.content[0].text,
        JSON.stringify(tools),
        JSON.stringify(schema),
      ];
      const usage = { inputTokens: countTokens(sent.join('\n')), outputTokens: countTokens(text) };
      return { content: [{ type: 'text', text }], finishReason: 'stop', usage };
    },
  };
}
