import { checkPrompt, type Message } from './ai-sdk-prompt.ts';
import { mapInOrder } from './map-in-order.ts';
import { overriding } from './overriding.ts';
import type { Seat } from './seat.ts';
import { checkContent, offerTools, type Part } from './text-parts.ts';

interface Request {
  prompt: Message[];
  tools?: { type: string; name: string; description?: string; inputSchema?: unknown }[];
}

/** What the language model interfaces v2 to v4 have in common. */
export interface Model {
  doGenerate(request: Request): PromiseLike<{ content: Part[] }>;
  doStream(request: Request): PromiseLike<{ stream: ReadableStream<Part> }>;
}

export interface ModelHooks {
  seat: Seat;
  /** The tools whose `execute` asks the guard itself. */
  wrapped: Set<string>;
  holdStreams: boolean;
}

async function checkRequest(seat: Seat, request: Request): Promise<Request> {
  for (const { type, name } of request.tools ?? []) if (type !== 'function') seat.cannotGuard(name);
  const tools =
    request.tools &&
    (await offerTools({
      seat,
      tools: request.tools,
      read: (tool) =>
        tool.type === 'function' ? { ...tool, schema: tool.inputSchema } : undefined,
      describe: (tool, description) => ({ ...tool, description }),
    }));
  return { ...request, ...(tools && { tools }), prompt: await checkPrompt(seat, request.prompt) };
}

/** A call that the application will run is stopped by taking it out of the answer. */
async function refusalOf({ seat, wrapped }: ModelHooks, part: Part): Promise<string | undefined> {
  const tool = String(part.toolName);
  if (part.type !== 'tool-call' || part.providerExecuted || wrapped.has(tool)) return undefined;
  return seat.ask({ tool, callId: String(part.toolCallId), args: part.input });
}

async function checkAnswer(hooks: ModelHooks, answer: Part[]): Promise<Part[]> {
  const { seat } = hooks;
  const content = await checkContent({ seat, content: answer, check: (text) => seat.say(text) });
  return mapInOrder(content, async (part) => {
    const text = await refusalOf(hooks, part);
    return text === undefined ? part : { type: 'text', text };
  });
}

function textParts(id: string, delta: string): Part[] {
  return [
    { type: 'text-start', id },
    { type: 'text-delta', id, delta },
    { type: 'text-end', id },
  ];
}

/** The parts that were held, as they may now go out. `said` is the text of the whole answer. */
async function release(hooks: ModelHooks, held: Part[], said: string): Promise<Part[]> {
  const checked = await hooks.seat.say(said);
  let parts = held;
  if (checked !== said && hooks.holdStreams) {
    const rest = held.filter(({ type }) => !type?.startsWith('text-') && type !== 'raw');
    parts = [...textParts('stitchguard', checked), ...rest];
  }
  for (const part of held) {
    const refusal = await refusalOf(hooks, part);
    if (refusal === undefined) continue;
    const rest = parts.filter((other) => (other.toolCallId ?? other.id) !== part.toolCallId);
    parts = [...textParts(`stitchguard-${part.toolCallId}`, refusal), ...rest];
  }
  return parts;
}

/** Calls always wait for the end of the answer, so that its text is read before they are judged. */
function checkStream(hooks: ModelHooks): TransformStream<Part, Part> {
  const held: Part[] = [];
  let said = '';
  return new TransformStream({
    transform(part, stream) {
      const type = part.type ?? '';
      if (type === 'text-delta') said += part.delta;
      const isText = type.startsWith('text-') || type === 'raw';
      const isCall = type.startsWith('tool-input-');
      const waits = type === 'tool-call' || type === 'finish';
      if (held.length > 0 || waits || (hooks.holdStreams && (isText || isCall))) held.push(part);
      else stream.enqueue(part);
    },
    async flush(stream) {
      for (const part of await release(hooks, held, said)) stream.enqueue(part);
    },
  });
}

/** The model, with the guard between it and the SDK in both directions. */
export function guardModel(model: Model, hooks: ModelHooks): Model {
  const guarded: Model = {
    async doGenerate(request) {
      const result = await model.doGenerate(await checkRequest(hooks.seat, request));
      return { ...result, content: await checkAnswer(hooks, result.content) };
    },
    async doStream(request) {
      const result = await model.doStream(await checkRequest(hooks.seat, request));
      return { ...result, stream: result.stream.pipeThrough(checkStream(hooks)) };
    },
  };
  return overriding(model, guarded);
}
