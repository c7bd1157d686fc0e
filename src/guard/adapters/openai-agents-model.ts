import type { AgentInputItem, Model, ModelRequest, StreamEvent } from '@openai/agents';
import { mapInOrder } from './map-in-order.ts';
import { type Turn, turns } from './openai-agents-turn.ts';
import { overriding } from './overriding.ts';
import type { Seat } from './seat.ts';
import { checkContent, offerTools, type Part, textOf, withText } from './text-parts.ts';

const guardedModels = new WeakSet<Model>();

async function checkResult(seat: Seat, item: Part): Promise<Part> {
  const tool = String(item.name ?? item.type);
  const check = (text: string) => seat.recall({ tool, callId: String(item.callId) }, text);
  const output = item.output as string | Part | Part[];
  if (typeof output === 'string' || Array.isArray(output)) {
    return { ...item, output: await checkContent({ seat, content: output, check }) };
  }
  const [part] = await checkContent({ seat, content: [output], check });
  return { ...item, output: part };
}

async function checkItem(seat: Seat, item: Part): Promise<Part> {
  if (item.type === 'function_call_result') return checkResult(seat, item);
  if (item.type === 'function_call') {
    return seat.isBlockedElsewhere(String(item.callId)) ? { ...item, arguments: '{}' } : item;
  }
  const { role } = item;
  if (role === undefined) return item;
  const check = (text: string): Promise<string> =>
    role === 'system'
      ? seat.instruct(text)
      : seat.hear(text, role === 'assistant' ? seat.agent : undefined);
  const content = item.content as string | Part[];
  return { ...item, content: await checkContent({ seat, content, check }) };
}

export async function checkItems(seat: Seat, items: AgentInputItem[]): Promise<AgentInputItem[]> {
  return (await mapInOrder(items, (item) => checkItem(seat, item as Part))) as AgentInputItem[];
}

async function checkRequest(seat: Seat, request: ModelRequest): Promise<ModelRequest> {
  const { systemInstructions: system, input } = request;
  const systemInstructions = system && (await seat.instruct(system));
  const tools = await offerTools({
    seat,
    tools: request.tools,
    read: (tool) => (tool.type === 'function' ? { ...tool, schema: tool.parameters } : undefined),
    describe: (tool, description) => ({ ...tool, description }),
  });
  const checked =
    typeof input === 'string' ? await seat.hear(input) : await checkItems(seat, input);
  return { ...request, systemInstructions, tools, input: checked };
}

/** Checks what the model said, and the handoff that it asks for. The same list means no change. */
async function checkOutput<T>(turn: Turn, seat: Seat, output: T[]): Promise<T[]> {
  const checked = await mapInOrder(output as Part[], async (item) => {
    if (item.role !== 'assistant') return item;
    const content = item.content as Part[];
    const text = await seat.say(textOf(content));
    return text === textOf(content) ? item : { ...item, content: withText(content, text) };
  });
  await turn.judgeHandoff(output as Part[]);
  return checked.every((item, index) => item === output[index]) ? output : (checked as T[]);
}

async function* checkStream(
  turn: Turn,
  model: Model,
  request: ModelRequest,
): AsyncGenerator<StreamEvent> {
  const seat = turn.seatAtModel();
  const holds = seat.isEnforced && turn.holdStreams;
  const held: StreamEvent[] = [];
  for await (const event of model.getStreamedResponse(await checkRequest(seat, request))) {
    if (event.type !== 'response_done') {
      if (holds && event.type !== 'response_started') held.push(event);
      else yield event;
      continue;
    }
    const output = await checkOutput(turn, seat, event.response.output);
    // The provider's raw events hold the text too, so none of them outlives a change.
    const earlier = held.splice(0);
    if (output === event.response.output) yield* earlier;
    else if (holds) {
      const said = (output as Part[]).filter(({ role }) => role === 'assistant');
      for (const { content } of said)
        yield { type: 'output_text_delta', delta: textOf(content as Part[]) };
    }
    yield { ...event, response: { ...event.response, output } };
  }
  yield* held;
}

/** The model, guarded inside a guarded run and unchanged elsewhere. */
export function guardModel(model: Model): Model {
  if (guardedModels.has(model)) return model;
  const members: Model = {
    async getResponse(request) {
      const turn = turns.getStore();
      if (!turn) return model.getResponse(request);
      const seat = turn.seatAtModel();
      const response = await model.getResponse(await checkRequest(seat, request));
      return { ...response, output: await checkOutput(turn, seat, response.output) };
    },
    getStreamedResponse(request) {
      const turn = turns.getStore();
      return turn ? checkStream(turn, model, request) : model.getStreamedResponse(request);
    },
  };
  const guarded = overriding(model, members);
  guardedModels.add(guarded);
  return guarded;
}
