/**
 * Asks by LangGraph's `interrupt`, which ends the run. Whoever resumes it starts the task over,
 * perhaps in another process, so every call of a task is settled before any of them runs.
 */
import { AIMessage, type BaseMessage, ToolMessage } from '@langchain/core/messages';
import type { ToolCall } from '@langchain/core/messages/tool';
import { type BaseCheckpointSaver, getConfig, interrupt } from '@langchain/langgraph';
import { UsageError } from '../../core/errors.ts';
import type { Question } from '../approval/question.ts';
import type { AgentMonitor } from './agent-monitor.ts';

/** The value of the guard's interrupt. Resume it with `{ [question.id]: true }`, or `false`. */
export interface ApprovalRequest {
  type: 'stitchguard';
  questions: Question[];
  /** By call id, the agent of each call that the task has asked about. */
  callers: Record<string, string>;
}

/**
 * The calls that this task asked about before it was interrupted. The graph's state may not hold
 * the text that was the reason, and a call must not slip through for that.
 */
export async function askedBefore(): Promise<Map<string, string>> {
  const settings = getConfig()?.configurable ?? {};
  const saver: BaseCheckpointSaver | undefined = settings.__pregel_checkpointer;
  if (!saver) throw new UsageError('the option interrupt needs a graph with a checkpointer');
  const namespace = String(settings.checkpoint_ns).split('|').slice(0, -1).join('|');
  const saved = await saver.getTuple({
    configurable: {
      thread_id: settings.thread_id,
      checkpoint_ns: namespace,
      checkpoint_id: settings.checkpoint_map?.[namespace],
    },
  });
  const requests = (saved?.pendingWrites ?? [])
    .filter(([task, channel]) => task === settings.__pregel_task_id && channel === '__interrupt__')
    .flatMap(([, , written]) => written as { value?: ApprovalRequest })
    .flatMap(({ value }) => (value?.type === 'stitchguard' ? Object.entries(value.callers) : []));
  return new Map(requests);
}

/** The calls that a `ToolNode` runs for this input. */
export function callsIn(input: unknown): ToolCall[] {
  const state = input as { lg_tool_call?: ToolCall; messages?: BaseMessage[] };
  if (state.lg_tool_call) return [state.lg_tool_call];
  const messages: BaseMessage[] = Array.isArray(input) ? input : (state.messages ?? []);
  const done = new Set(messages.filter(ToolMessage.isInstance).map((one) => one.tool_call_id));
  const calls = messages.findLast(AIMessage.isInstance)?.tool_calls ?? [];
  return calls.filter(({ id }) => !done.has(id ?? ''));
}

/** Checks a task's calls ahead of their tools, and interrupts until each question has its answer. */
export async function settleCalls(
  calls: { call: ToolCall; monitor: AgentMonitor }[],
  before: Map<string, string>,
): Promise<void> {
  const callers = new Map(before);
  let open: { question: Question; monitor: AgentMonitor }[] = [];
  for (const { call, monitor } of calls) {
    const { name: tool, id: callId, args } = call;
    // Nothing would tell a call with no id from its twin after a restart.
    if (!callId) continue;
    const question = await monitor.checkAhead({ tool, callId, args }, before.has(callId));
    if (!question) continue;
    open.push({ question, monitor });
    callers.set(callId, monitor.agent);
  }
  while (open.length > 0) {
    const request: ApprovalRequest = {
      type: 'stitchguard',
      questions: open.map(({ question }) => question),
      callers: Object.fromEntries(callers),
    };
    const answers: Record<string, unknown> = Object(interrupt(request));
    open = open.filter(({ question, monitor }) => {
      const answer = answers[question.id];
      if (typeof answer === 'boolean') monitor.answer(question, answer);
      return typeof answer !== 'boolean';
    });
  }
}
