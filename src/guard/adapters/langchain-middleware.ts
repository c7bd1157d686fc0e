import { AIMessage } from '@langchain/core/messages';
import { isLangChainTool } from '@langchain/core/tools';
import { convertToOpenAITool } from '@langchain/core/utils/function_calling';
import type { AgentMiddleware } from 'langchain';
import { frames, NotAttachedError } from '../scope.ts';
import { visits } from './langchain-entry.ts';
import { checkMessage, hearMessages, runTool, sayMessage } from './langchain-messages.ts';
import { asText, Seat } from './seat.ts';
import { offerTools } from './text-parts.ts';

type Definition = ReturnType<typeof convertToOpenAITool>;

const definitions = new WeakMap<object, Definition>();

function definitionOf(tool: object): Definition {
  const definition = definitions.get(tool) ?? convertToOpenAITool(tool as never);
  definitions.set(tool, definition);
  return definition;
}

export function offerLangChainTools<T extends object>(seat: Seat, tools: T[]): Promise<T[]> {
  return offerTools({
    seat,
    tools,
    read(tool) {
      if (!isLangChainTool(tool)) {
        const { name, type } = tool as { name?: string; type?: string };
        seat.cannotGuard(name ?? type ?? 'a tool of the provider');
        return undefined;
      }
      const { name, description, parameters } = definitionOf(tool).function;
      return { name, description, schema: parameters };
    },
    // LangChain refuses a changed copy of a tool, but binds a plain definition of the same name.
    describe: (tool, description) =>
      ({ type: 'function', function: { ...definitionOf(tool).function, description } }) as T,
  });
}

export function seatOf(agent: string): Seat {
  const frame = frames.getStore();
  if (frame) return new Seat(frame, agent);
  throw new NotAttachedError(
    `"${agent}" runs outside a guarded run: start it through what guardAgent or guardGraph returned`,
  );
}

/** It goes last in an agent's list, so that it sees what the model and the tools really get. */
export function guardMiddleware(agent: string): AgentMiddleware {
  return {
    name: 'stitchguard',
    async wrapModelCall(request, handler) {
      const seat = seatOf(agent);
      const systemMessage = await checkMessage(seat, request.systemMessage, (text) =>
        seat.instruct(text),
      );
      const tools = await offerLangChainTools(seat, request.tools);
      const messages = await hearMessages(seat, request.messages);
      const answer = await visits.run({ seat, askedModel: true }, () =>
        handler({ ...request, systemMessage, tools, messages }),
      );
      if (AIMessage.isInstance(answer)) return sayMessage(seat, answer);
      const { structuredResponse } = answer as { structuredResponse?: unknown };
      const text = asText(structuredResponse);
      const checked = await seat.say(text);
      return checked === text ? answer : new AIMessage(checked);
    },
    async wrapToolCall(request, handler) {
      const seat = seatOf(agent);
      const { name: tool, id: callId = '', args } = request.toolCall;
      // After an interrupt, a run begins at its tools.
      await hearMessages(seat, request.state.messages);
      const result = await runTool(seat, { tool, callId, args }, () =>
        visits.exit(handler, request),
      );
      return result as Awaited<ReturnType<typeof handler>>;
    },
  };
}
