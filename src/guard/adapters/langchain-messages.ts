import { AIMessage, BaseMessage, ToolMessage } from '@langchain/core/messages';
import { isCommand } from '@langchain/langgraph';
import type { AgentMonitor, Call } from './agent-monitor.ts';
import { checkContent, checkResultContent, type Part } from './content.ts';
import { isStreamed } from './langchain-stream.ts';
import { mapInOrder } from './map-in-order.ts';

/** A copy with some fields changed. Its id stays, so that it takes the original's place in a state. */
function changed<M extends BaseMessage>(message: M, fields: object): M {
  const own = Object.entries(message).filter(([key]) => !key.startsWith('lc_'));
  // These two are copies of the old content, and would be used in place of the new.
  const { contentBlocks: _, ...given } = message.lc_kwargs;
  const { output: __, ...response_metadata } = message.response_metadata as { output?: unknown };
  const all = { ...given, ...Object.fromEntries(own), response_metadata, ...fields };
  return Reflect.construct(message.constructor, [all]);
}

function isResult({ type }: BaseMessage): boolean {
  return type === 'tool' || type === 'function';
}

/** The same message where the guard changed nothing. */
export async function checkMessage<M extends BaseMessage>(
  monitor: AgentMonitor,
  message: M,
  check: (text: string) => Promise<string>,
): Promise<M> {
  const checkParts = isResult(message) ? checkResultContent : checkContent;
  const content = await checkParts({ monitor, content: message.content as string | Part[], check });
  return content === message.content ? message : changed(message, { content });
}

function withoutBlockedCalls(monitor: AgentMonitor, message: AIMessage): AIMessage {
  const calls = message.tool_calls ?? [];
  if (!calls.some(({ id }) => monitor.isBlockedElsewhere(id))) return message;
  const tool_calls = calls.map((call) =>
    monitor.isBlockedElsewhere(call.id) ? { ...call, args: {} } : call,
  );
  // Providers keep their own copies of the calls in the content and in additional_kwargs.
  return new AIMessage({ id: message.id, name: message.name, content: message.text, tool_calls });
}

export async function checkInputMessage(
  monitor: AgentMonitor,
  message: BaseMessage,
): Promise<BaseMessage> {
  if (isResult(message)) {
    const call = { tool: message.name || 'unknown', callId: (message as ToolMessage).tool_call_id };
    return checkMessage(monitor, message, (text) => monitor.checkPastResult(call, text));
  }
  if (AIMessage.isInstance(message)) {
    const isNamed = message.name !== undefined && monitor.frame.scope.agents.has(message.name);
    const author = (isNamed && message.name) || monitor.agent;
    return checkMessage(monitor, withoutBlockedCalls(monitor, message), (text) =>
      monitor.checkInput(text, author),
    );
  }
  const isSystem = message.type === 'system';
  return checkMessage(monitor, message, (text) =>
    isSystem ? monitor.checkInstructions(text) : monitor.checkInput(text),
  );
}

export function checkInputMessages(
  monitor: AgentMonitor,
  messages: BaseMessage[],
): Promise<BaseMessage[]> {
  return mapInOrder(messages, (message) => checkInputMessage(monitor, message));
}

export function checkOutputMessage<M extends BaseMessage>(
  monitor: AgentMonitor,
  message: M,
): Promise<M> {
  for (const { id } of (AIMessage.isInstance(message) && message.tool_calls) || []) {
    if (id) monitor.transcript.callers.set(id, monitor.agent);
  }
  return checkMessage(monitor, message, (text) => monitor.checkOutput(text, isStreamed(monitor)));
}

/** Runs a tool if the guard lets it, and checks what it returns. */
export async function runTool<T>(
  monitor: AgentMonitor,
  call: Call & { args: unknown },
  work: () => T | Promise<T>,
): Promise<T | ToolMessage | string> {
  const { tool: name, callId } = call;
  const content = await monitor.checkCall(call);
  if (content !== undefined) {
    return callId === undefined
      ? content
      : new ToolMessage({ content, name, tool_call_id: callId, status: 'error' });
  }
  const { enter, checkResult } = monitor.begin(call);
  const result = await enter(work);
  if (BaseMessage.isInstance(result)) return checkMessage(monitor, result, checkResult);
  // The messages of a command are checked when an agent is about to read them.
  if (isCommand(result)) return result;
  const areBlocks = Array.isArray(result) && result.every((one) => typeof one?.type === 'string');
  const given = areBlocks ? (result as Part[]) : monitor.read(result);
  const checked = await checkResultContent({ monitor, content: given, check: checkResult });
  return checked === given ? result : (checked as T | string);
}
