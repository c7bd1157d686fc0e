import { AsyncLocalStorage } from 'node:async_hooks';
import { type CallFrame, type Frame, NotAttachedError } from '../scope.ts';
import { AgentMonitor } from './agent-monitor.ts';
import type { Part } from './content.ts';

/** Where one `Runner.run` stands: whose turn it is, and what was decided in it. */
export class Turn {
  readonly frame: Frame;
  readonly holdStreams: boolean;
  /** The agents that handoffs lead to, by the name of their tool. */
  readonly handoffs = new Map<string, string>();
  /** The SDK may run a tool's guardrails twice: before a person approves, and after. */
  readonly decided = new Map<string, Promise<string | undefined>>();
  /** The names of the function tools that have our guardrails. */
  readonly hooked = new Set<string>();
  /** From a call's start to the next model call. An agent that starts meanwhile works for this one. */
  call: CallFrame | undefined;
  isHandoffBlocked = false;
  isAttached = false;
  monitor: AgentMonitor;

  constructor(options: { frame: Frame; agent: string; holdStreams: boolean }) {
    this.frame = { ...options.frame };
    this.holdStreams = options.holdStreams;
    this.monitor = new AgentMonitor(this.frame, options.agent);
  }

  /** The frame of the code that this run runs. */
  get innerFrame(): Frame {
    const { frame } = this;
    const callOf = () => this.call ?? frame.call;
    return {
      scope: frame.scope,
      get call() {
        return callOf();
      },
    };
  }

  switchTo(agent: string): void {
    if (agent !== this.monitor.agent) this.monitor = new AgentMonitor(this.frame, agent);
  }

  beginModelCall(): AgentMonitor {
    this.isAttached = true;
    this.decided.clear();
    this.call = undefined;
    return this.monitor;
  }

  requireAttached(): void {
    if (this.isAttached) return;
    throw new NotAttachedError(
      `the guard saw no model call of "${this.monitor.agent}": is there a second copy of @openai/agents?`,
    );
  }

  /** Of several handoffs in one answer, the SDK follows the first. */
  async judgeHandoff(output: Part[]): Promise<void> {
    const call = output.find(
      ({ type, name }) => type === 'function_call' && this.handoffs.has(String(name)),
    );
    this.isHandoffBlocked = false;
    if (!call) return;
    const [tool, callId] = [String(call.name), String(call.callId)];
    const to = this.handoffs.get(tool);
    const refusal = await this.monitor.checkCall({ tool, callId, to, args: call.arguments });
    this.isHandoffBlocked = refusal !== undefined;
  }
}

export const turns = new AsyncLocalStorage<Turn>();
