import { AIMessage, BaseMessage, ToolMessage } from '@langchain/core/messages';
import { isCommand } from '@langchain/langgraph';
import { mapInOrder } from './map-in-order.ts';
import { asText, type Call, type Seat } from './seat.ts';
import { checkContent, type Part } from './text-parts.ts';

/** A copy with some fields changed. Its id stays, so that it takes the original's place in a state. */
function changed<M extends BaseMessage>(message: M, fields: object): M {
  const { id, name, content, additional_kwargs, response_metadata } = message;
  const own = { ...message.lc_kwargs, id, name, content, additional_kwargs, response_metadata };
  const calls = AIMessage.isInstance(message) && { tool_calls: message.tool_calls };
  return Reflect.construct(message.constructor, [{ ...own, ...calls, ...fields }]);
}

/** The same message where the guard changed nothing. */
export async function checkMessage<M extends BaseMessage>(
  seat: Seat,
  message: M,
  check: (text: string) => Promise<string>,
): Promise<M> {
  const content = await checkContent({ seat, content: message.content as string | Part[], check });
  return content === message.content ? message : changed(message, { content });
}

function withoutBlockedCalls(seat: Seat, message: AIMessage): AIMessage {
  const calls = message.tool_calls ?? [];
  if (!calls.some(({ id }) => seat.isBlockedElsewhere(id))) return message;
  const tool_calls = calls.map((call) =>
    seat.isBlockedElsewhere(call.id) ? { ...call, args: {} } : call,
  );
  // Providers keep their own copies of the calls in the content and in additional_kwargs.
  return new AIMessage({ id: message.id, name: message.name, content: message.text, tool_calls });
}

export async function hearMessage(seat: Seat, message: BaseMessage): Promise<BaseMessage> {
  if (ToolMessage.isInstance(message)) {
    const call = { tool: message.name || 'unknown', callId: message.tool_call_id };
    return checkMessage(seat, message, (text) => seat.recall(call, text));
  }
  if (AIMessage.isInstance(message)) {
    const isNamed = message.name !== undefined && seat.frame.scope.agents.has(message.name);
    const author = (isNamed && message.name) || seat.agent;
    return checkMessage(seat, withoutBlockedCalls(seat, message), (text) =>
      seat.hear(text, author),
    );
  }
  const isSystem = message.type === 'system';
  return checkMessage(seat, message, (text) => (isSystem ? seat.instruct(text) : seat.hear(text)));
}

export function hearMessages(seat: Seat, messages: BaseMessage[]): Promise<BaseMessage[]> {
  return mapInOrder(messages, (message) => hearMessage(seat, message));
}

export function sayMessage<M extends BaseMessage>(seat: Seat, message: M): Promise<M> {
  for (const { id } of (AIMessage.isInstance(message) && message.tool_calls) || []) {
    if (id) seat.transcript.callers.set(id, seat.agent);
  }
  return checkMessage(seat, message, (text) => seat.say(text));
}

/** Runs a tool if the guard lets it, and checks what it returns. */
export async function runTool<T>(
  seat: Seat,
  call: Call & { args: unknown },
  work: () => T | Promise<T>,
): Promise<T | ToolMessage | string> {
  const { tool: name, callId } = call;
  const content = await seat.ask(call);
  if (content !== undefined) {
    return callId === undefined
      ? content
      : new ToolMessage({ content, name, tool_call_id: callId, status: 'error' });
  }
  const { enter, receive } = seat.begin(call);
  const result = await enter(work);
  if (BaseMessage.isInstance(result)) return checkMessage(seat, result, receive);
  // The messages of a command are checked when an agent is about to read them.
  if (isCommand(result)) return result;
  const text = asText(result);
  const checked = await receive(text);
  return checked === text ? result : checked;
}
