import { AsyncLocalStorage } from 'node:async_hooks';
import { BaseCallbackHandler } from '@langchain/core/callbacks/base';
import type { BaseMessage } from '@langchain/core/messages';
import { type CallFrame, frames, NotAttachedError } from '../scope.ts';
import type { AgentMonitor } from './agent-monitor.ts';
import { readBoundTools } from './langchain-tools.ts';
import { Transcript } from './transcript.ts';

export interface ActiveNode {
  monitor: AgentMonitor;
  askedModel: boolean;
  /** The guard's middleware has checked all that the model gets. */
  isHooked?: boolean;
}

/** The node that is running. */
export const activeNodes = new AsyncLocalStorage<ActiveNode>();

/** Calls inside which a model was asked: any further tool there is that model's choice. */
const agentCalls = new WeakSet<CallFrame>();

/** What a chat model tells callbacks of its request. */
type Request = Partial<Record<'invocation_params' | 'options', { tools?: object[] }>>;

/** Callbacks reach every model and tool of a run, so they notice those that no hook covers. */
export class Observer extends BaseCallbackHandler {
  readonly name = 'stitchguard';
  override raiseError = true;
  override awaitHandlers = true;
  failure: NotAttachedError | undefined;

  override async handleChatModelStart(
    _model: unknown,
    prompts: BaseMessage[][],
    _id: string,
    _parent?: string,
    request: Request = {},
  ): Promise<void> {
    const call = frames.getStore()?.call;
    const active = activeNodes.getStore();
    if (call && !active) agentCalls.add(call);
    if (!active || active.isHooked) return;
    active.askedModel = true;
    for (const { type, text } of prompts.flat())
      if (type === 'system') await active.monitor.checkInstructions(text, { delivered: true });
    const tools = request.invocation_params?.tools ?? request.options?.tools ?? [];
    await readBoundTools(active.monitor, tools);
  }

  override handleToolStart(...event: unknown[]): void {
    const frame = frames.getStore();
    const isInGuardedCall = frame?.call && !activeNodes.getStore() && !agentCalls.has(frame.call);
    if (!frame || isInGuardedCall) return;
    const message = `the tool ${event[6] ?? 'that just started'} is not guarded: wrap it with guardTools, or its agent with guardAgent`;
    const agent = activeNodes.getStore()?.monitor.agent ?? frame.call?.agent ?? 'assistant';
    Transcript.of(frame.scope).reportGap({ agent, message });
    const failure = new NotAttachedError(message);
    if (frame.scope.guard.policy.mode === 'enforce') {
      this.failure ??= failure;
      throw failure;
    }
    process.emitWarning(failure);
  }
}
