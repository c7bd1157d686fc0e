import type { Model, ModelRequest, StreamEvent } from '@openai/agents';
import { NotAttachedError } from '../scope.ts';
import { checkTools } from './check-tools.ts';
import { checkContent, type Part, textOf } from './content.ts';
import { mapInOrder } from './map-in-order.ts';
import { checkItems, definitionOf } from './openai-agents-items.ts';
import { type Turn, turns } from './openai-agents-turn.ts';
import { overriding } from './overriding.ts';

const guardedModels = new WeakSet<Model>();

/** A tool that reached the model by a way that has no hook would run unchecked. */
function requireHooked(turn: Turn, { tools }: ModelRequest): void {
  const missed = tools.find(({ type, name }) => type === 'function' && !turn.hooked.has(name));
  if (!missed) return;
  const message = `the tool ${missed.name} is not guarded: put it in the agent's tools`;
  turn.monitor.reportGap({ message });
  if (turn.monitor.isEnforced) throw new NotAttachedError(message);
}

async function checkRequest(turn: Turn, request: ModelRequest): Promise<ModelRequest> {
  const monitor = turn.beginModelCall();
  const { systemInstructions: system, input } = request;
  requireHooked(turn, request);
  const systemInstructions = system && (await monitor.checkInstructions(system));
  const tools = await checkTools({
    monitor,
    tools: request.tools,
    read: (tool) => definitionOf(tool as Part),
  });
  const handoffs = await checkTools({
    monitor,
    tools: request.handoffs,
    read: ({ toolName, toolDescription, inputJsonSchema }) => ({
      name: toolName,
      shown: { toolDescription, inputJsonSchema },
      schema: inputJsonSchema,
    }),
  });
  const checked =
    typeof input === 'string' ? await monitor.checkInput(input) : await checkItems(monitor, input);
  return { ...request, systemInstructions, tools, handoffs, input: checked };
}

/** A call that the SDK runs here with no guardrail. It is stopped by taking it out of the answer. */
function unhookedCallOf(item: Part): { tool: string; args: unknown } | undefined {
  if (item.type === 'computer_call') return { tool: 'computer', args: item.actions ?? item.action };
  const execution = item.execution ?? (item.providerData as Part | undefined)?.execution;
  const isSearch = item.type === 'tool_search_call' && execution !== 'server';
  return isSearch ? { tool: 'tool_search', args: item.arguments } : undefined;
}

/** Checks what the model said, and the handoff that it asks for. The same list means no change. */
async function checkOutput<T>(turn: Turn, output: T[], isSent = false): Promise<T[]> {
  const { monitor } = turn;
  const checked = await mapInOrder(output as Part[], async (item) => {
    if (item.role === 'assistant') {
      const check = (text: string) => monitor.checkOutput(text, isSent);
      const given = item.content as Part[];
      const content = await checkContent({
        monitor,
        content: given,
        check,
        textType: 'output_text',
      });
      return content === given ? item : { ...item, content };
    }
    const call = unhookedCallOf(item);
    const text = call && (await monitor.checkCall(call));
    if (text === undefined) return item;
    const content = [{ type: 'output_text', text }];
    return { type: 'message', role: 'assistant', status: 'completed', content };
  });
  await turn.judgeHandoff(output as Part[]);
  return checked.every((item, index) => item === output[index]) ? output : (checked as T[]);
}

async function* checkStream(
  turn: Turn,
  model: Model,
  request: ModelRequest,
): AsyncGenerator<StreamEvent> {
  const holds = turn.monitor.isEnforced && turn.holdStreams;
  const held: StreamEvent[] = [];
  for await (const event of model.getStreamedResponse(await checkRequest(turn, request))) {
    if (event.type !== 'response_done') {
      if (holds && event.type !== 'response_started') held.push(event);
      else yield event;
      continue;
    }
    const output = await checkOutput(turn, event.response.output, !holds);
    // The provider's raw events hold the text too, so none of them outlives a change.
    const earlier = held.splice(0);
    if (output === event.response.output) yield* earlier;
    else if (holds) {
      const said = (output as Part[]).filter(({ role }) => role === 'assistant');
      for (const { content } of said)
        yield { type: 'output_text_delta', delta: textOf(content as Part[]) };
    }
    if (output === event.response.output) yield event;
    else
      yield { type: event.type, response: { ...event.response, output, providerData: undefined } };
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
      const response = await model.getResponse(await checkRequest(turn, request));
      const output = await checkOutput(turn, response.output);
      // The provider's raw answer holds the text too.
      return output === response.output
        ? response
        : { ...response, output, providerData: undefined };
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
