import { AsyncLocalStorage } from 'node:async_hooks';
import { type Frame, NotAttachedError } from '../scope.ts';
import { Seat } from './seat.ts';
import type { Part } from './text-parts.ts';

/** Where one `Runner.run` stands: whose turn it is, and what was decided in it. */
export class Turn {
  readonly frame: Frame;
  readonly holdStreams: boolean;
  /** The agents that handoffs lead to, by the name of their tool. */
  readonly handoffs = new Map<string, string>();
  /** The SDK may run a tool's guardrails twice: before a person approves, and after. */
  readonly decided = new Map<string, Promise<string | undefined>>();
  isHandoffBlocked = false;
  isAttached = false;
  seat: Seat;

  constructor(options: { frame: Frame; agent: string; holdStreams: boolean }) {
    this.frame = options.frame;
    this.holdStreams = options.holdStreams;
    this.seat = new Seat(options.frame, options.agent);
  }

  passTo(agent: string): void {
    if (agent !== this.seat.agent) this.seat = new Seat(this.frame, agent);
  }

  seatAtModel(): Seat {
    this.isAttached = true;
    this.decided.clear();
    return this.seat;
  }

  requireAttached(): void {
    if (this.isAttached) return;
    throw new NotAttachedError(
      `the guard saw no model call of "${this.seat.agent}": is there a second copy of @openai/agents?`,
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
    const refusal = await this.seat.ask({ tool, callId, to, args: call.arguments });
    this.isHandoffBlocked = refusal !== undefined;
  }
}

export const turns = new AsyncLocalStorage<Turn>();
