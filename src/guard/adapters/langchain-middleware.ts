import { AIMessage, ToolMessage } from '@langchain/core/messages';
import { isGraphBubbleUp } from '@langchain/langgraph';
import type { AgentMiddleware } from 'langchain';
import { frames, NotAttachedError } from '../scope.ts';
import { AgentMonitor } from './agent-monitor.ts';
import { askedBefore, settleCalls } from './langchain-interrupt.ts';
import {
  checkInputMessages,
  checkMessage,
  checkOutputMessage,
  runTool,
} from './langchain-messages.ts';
import { activeNodes } from './langchain-observer.ts';
import { isStreamed, whileHeld } from './langchain-stream.ts';
import { checkLangChainTools } from './langchain-tools.ts';

export function monitorOf(agent: string): AgentMonitor {
  const frame = frames.getStore();
  if (frame) return new AgentMonitor(frame, agent);
  throw new NotAttachedError(
    `"${agent}" runs outside a guarded run: start it through what guardAgent or guardGraph returned`,
  );
}

/**
 * LangChain shows the model a tool's error only while no middleware wraps tool calls. Where ours
 * is the only one, it does the same.
 */
function errorMessage(error: unknown, call: { name: string; id?: string }): ToolMessage {
  const isBadInput = error instanceof Error && 'toolError' in error;
  const content = isBadInput ? error.message : `${error}\n Please fix your mistakes.`;
  return new ToolMessage({
    content,
    name: call.name,
    tool_call_id: call.id ?? '',
    status: 'error',
  });
}

/** It goes last in an agent's list, so that it sees what the model and the tools really get. */
export function guardMiddleware(
  agent: string,
  others: readonly object[],
  { signal, interrupt }: { signal?: AbortSignal | undefined; interrupt?: boolean | undefined },
): AgentMiddleware {
  const isAlone = others.every((one) => !(one as AgentMiddleware).wrapToolCall);
  return {
    name: 'stitchguard',
    async wrapModelCall(request, handler) {
      const monitor = monitorOf(agent);
      const systemMessage = await checkMessage(monitor, request.systemMessage, (text) =>
        monitor.checkInstructions(text),
      );
      const tools = await checkLangChainTools(monitor, request.tools);
      const messages = await checkInputMessages(monitor, request.messages);
      return whileHeld(monitor, async () => {
        const answer = await activeNodes.run({ monitor, askedModel: true, isHooked: true }, () =>
          handler({ ...request, systemMessage, tools, messages }),
        );
        if (AIMessage.isInstance(answer)) return checkOutputMessage(monitor, answer);
        const { structuredResponse } = answer as { structuredResponse?: unknown };
        const text = monitor.read(structuredResponse);
        const checked = await monitor.checkOutput(text, isStreamed(monitor));
        return checked === text ? answer : new AIMessage(checked);
      });
    },
    async wrapToolCall(request, handler) {
      const monitor = monitorOf(agent);
      const { name: tool, id: callId = '', args } = request.toolCall;
      // After an interrupt, a run begins at its tools.
      await checkInputMessages(monitor, request.state.messages);
      if (interrupt) await settleCalls([{ call: request.toolCall, monitor }], await askedBefore());
      const result = await runTool(monitor, { tool, callId, args }, async () => {
        try {
          return await activeNodes.exit(handler, request);
        } catch (error) {
          if (!isAlone || isGraphBubbleUp(error) || signal?.aborted) throw error;
          return errorMessage(error, request.toolCall);
        }
      });
      return result as Awaited<ReturnType<typeof handler>>;
    },
  };
}
