import type { AgentMonitor } from './agent-monitor.ts';
import { checkPrompt, type Message } from './ai-sdk-prompt.ts';
import { checkTools } from './check-tools.ts';
import { checkContent, type Part } from './content.ts';
import { mapInOrder } from './map-in-order.ts';
import { overriding } from './overriding.ts';

interface Request {
  prompt: Message[];
  tools?: {
    type: string;
    name: string;
    description?: string;
    inputSchema?: unknown;
    inputExamples?: unknown;
  }[];
}

/** What the language model interfaces v3 and v4 have in common. */
export interface Model {
  specificationVersion?: string;
  doGenerate(request: Request): PromiseLike<{ content: Part[]; response?: object }>;
  doStream(request: Request): PromiseLike<{ stream: ReadableStream<Part> }>;
}

export interface ModelHooks {
  monitor: AgentMonitor;
  /** The tools whose `execute` asks the guard itself. */
  wrapped: Set<string>;
  holdStreams: boolean;
}

async function checkRequest({ monitor, wrapped }: ModelHooks, request: Request): Promise<Request> {
  const tools =
    request.tools &&
    (await checkTools({
      monitor,
      tools: request.tools,
      read(tool) {
        if (tool.type !== 'function') return wrapped.has(tool.name) ? undefined : tool.name;
        const { name, description, inputSchema, inputExamples } = tool;
        return { name, shown: { description, inputSchema, inputExamples }, schema: inputSchema };
      },
    }));
  return {
    ...request,
    ...(tools && { tools }),
    prompt: await checkPrompt(monitor, request.prompt),
  };
}

/** A call that the application will run is stopped by taking it out of the answer. */
async function refusalOf(
  { monitor, wrapped }: ModelHooks,
  part: Part,
): Promise<string | undefined> {
  const tool = String(part.toolName);
  if (part.type !== 'tool-call' || part.providerExecuted || wrapped.has(tool)) return undefined;
  return monitor.checkCall({ tool, callId: String(part.toolCallId), args: part.input });
}

async function checkAnswer(hooks: ModelHooks, answer: Part[]): Promise<Part[]> {
  const { monitor } = hooks;
  const check = (text: string) => monitor.checkOutput(text);
  const content = await checkContent({ monitor, content: answer, check });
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
  const checked = await hooks.monitor.checkOutput(said, !hooks.holdStreams);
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
    async transform(part, stream) {
      const type = part.type ?? '';
      if (type === 'file') {
        const [checked] = await checkAnswer(hooks, [part]);
        if (checked !== part) return void held.push(...textParts('file', String(checked?.text)));
      }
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
      const result = await model.doGenerate(await checkRequest(hooks, request));
      const content = await checkAnswer(hooks, result.content);
      if (content.every((part, index) => part === result.content[index])) return result;
      // The provider's raw answer holds the text too.
      return { ...result, content, response: { ...result.response, body: undefined } };
    },
    async doStream(request) {
      const result = await model.doStream(await checkRequest(hooks, request));
      return { ...result, stream: result.stream.pipeThrough(checkStream(hooks)) };
    },
  };
  return overriding(model, guarded);
}
