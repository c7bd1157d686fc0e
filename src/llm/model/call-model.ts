import { z } from 'zod';
import { ModelError } from './model-error.ts';
import { type Call, fitToOpenAi } from './openai-model.ts';

/** A language model of AI SDK 5, 6 or 7: what is used of it is the same in all three. */
export interface SdkModel {
  provider: string;
  modelId: string;
  doGenerate(options: never): PromiseLike<unknown>;
}

/** One request, complete in itself: it refers to no earlier turn. */
export interface ModelRequest {
  system: string;
  prompt: string;
  tools: { name: string; description: string; inputSchema: object }[];
  /** The JSON Schema that the answer is held to. */
  schema: object | undefined;
  temperature: number | undefined;
}

export const replySchema = z.object({
  text: z.string(),
  calls: z.array(z.object({ tool: z.string(), input: z.string() })),
  ending: z.enum(['complete', 'cut', 'refused']),
});

export type Reply = z.output<typeof replySchema>;

const count = z
  .union([z.number(), z.object({ total: z.number() }).transform(({ total }) => total)])
  .optional()
  .catch(undefined);

const resultSchema = z.object({
  content: z.array(
    z.object({
      type: z.string(),
      text: z.string().optional(),
      toolName: z.string().optional(),
      input: z.string().optional(),
    }),
  ),
  finishReason: z.union([
    z.string(),
    z.object({ unified: z.string() }).transform(({ unified }) => unified),
  ]),
  usage: z.object({ inputTokens: count, outputTokens: count }),
});

const endings = new Map<string, Reply['ending']>([
  ['length', 'cut'],
  ['content-filter', 'refused'],
]);

/** Elsewhere a schema for the answer is refused beside tools, or leaves no way to call them. */
function takesSchemaWithTools({ provider }: SdkModel): boolean {
  return /^(openai|azure|anthropic)\./.test(provider);
}

export async function callModel(options: {
  model: SdkModel;
  request: ModelRequest;
  maxOutputTokens: number;
  signal: AbortSignal;
}): Promise<{ reply: Reply; inputTokens?: number; outputTokens?: number }> {
  const { model, request, maxOutputTokens, signal } = options;
  const { system, prompt, tools, schema, temperature } = request;
  const hasTools = tools.length > 0;
  const call = {
    prompt: [
      { role: 'system', content: system },
      { role: 'user', content: [{ type: 'text', text: prompt }] },
    ],
    temperature,
    abortSignal: signal,
    maxOutputTokens,
    ...(hasTools && { tools: tools.map((tool) => ({ type: 'function', ...tool })) }),
    ...(schema &&
      (!hasTools || takesSchemaWithTools(model)) && {
        responseFormat: { type: 'json', name: 'answer', schema },
      }),
  };
  const { data: result } = resultSchema.safeParse(
    await model.doGenerate(fitToOpenAi(model, call as Call) as never),
  );
  if (!result) throw new ModelError('malformed', 'gave a result of no known AI SDK version');
  const { content, finishReason, usage } = result;
  const reply: Reply = {
    text: content.map(({ type, text }) => (type === 'text' ? text : '')).join(''),
    calls: content
      .filter(({ type }) => type === 'tool-call')
      .map(({ toolName = '', input = '' }) => ({ tool: toolName, input })),
    ending: endings.get(finishReason) ?? 'complete',
  };
  return { reply, ...usage };
}
