import type { OpenAIProvider } from '@ai-sdk/openai';
import { toModelError } from './model-error.ts';

type Model = ReturnType<OpenAIProvider['responses']>;
export type Call = Parameters<Model['doGenerate']>[0];

/** The call as the model's API needs it, if that is one of OpenAI's two. */
export function fitToOpenAi({ provider }: { provider: string }, call: Call): Call {
  if (/^(?:openai|azure)\.responses$/.test(provider)) {
    // By default Responses keeps what it is sent, and makes every parameter of a tool required.
    const tools = call.tools?.map((tool) => ({ ...tool, strict: false }));
    return { ...call, tools, providerOptions: { openai: { store: false } } };
  }
  if (!/^(?:openai|azure)\.chat$/.test(provider)) return call;
  // Reasoning models refuse max_tokens, and a deployment's name does not say which it is.
  const { maxOutputTokens: maxCompletionTokens, ...rest } = call;
  return { ...rest, providerOptions: { openai: { maxCompletionTokens } } };
}

/** Whether the server took this for a request to a model, and so knows the route. */
function wasUnderstood(thrown: unknown): boolean {
  const { kind, message } = toModelError(thrown);
  return kind === 'context' || kind === 'refusal' || /HTTP 429|temperature/i.test(message);
}

/**
 * A model on the Responses API, since newer ones take tools nowhere else. Gateways and keys that
 * allow only Chat Completions refuse it in too many ways to list, so until Responses has answered
 * once, a failure is tried again there.
 */
export function openAiModel(provider: OpenAIProvider, name: string): Model {
  const [responses, chat] = [provider.responses(name), provider.chat(name)];
  let working: Model | undefined;

  async function generate(model: Model, call: Call) {
    const result = await model.doGenerate(fitToOpenAi(model, call));
    working = working === responses ? working : model;
    return result;
  }

  async function doGenerate(call: Call) {
    if (working === responses) return generate(responses, call);
    let refusal: unknown;
    try {
      if (!working) return await generate(responses, call);
    } catch (error) {
      if (call.abortSignal?.aborted || working === responses || wasUnderstood(error)) throw error;
      refusal = error;
    }
    try {
      return await generate(chat, call);
    } catch (error) {
      // "Use /v1/responses": that route exists, and failed for a reason of its own.
      if (!/v1\/responses|responses api/i.test(toModelError(error).message)) throw error;
      if (refusal) throw refusal;
      return generate(responses, call);
    }
  }

  return {
    specificationVersion: responses.specificationVersion,
    provider: responses.provider.replace(/\.responses$/, '.auto'),
    modelId: name,
    supportedUrls: {},
    doGenerate,
    doStream: (call) => (working ?? responses).doStream(fitToOpenAi(working ?? responses, call)),
  };
}
