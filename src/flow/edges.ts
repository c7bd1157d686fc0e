import type { Hop } from '../core/report.ts';
import type { Step } from '../core/step.ts';

/** One agent's words reaching another. `step` is the receiver's first step with them in view. */
export interface Edge extends Hop {
  /** The step that holds what was sent. */
  message: Step;
  /** The receiving step's execution, and its place in the run. */
  chunk: string;
  position: number;
}

export function edgeInto(
  step: Step,
  { from, basis, message, position }: Pick<Edge, 'from' | 'basis' | 'message' | 'position'>,
): Edge {
  return { from, basis, message, position, to: step.agent, step: step.id, chunk: step.chunk };
}

/**
 * In one chat everyone hears everyone, which grows with the square of the team. So beyond this many
 * agents, a further one is taken to hear only the latest messages.
 */
export const crowd = { agents: 200, messages: 20 };

/** Follows the edges that a recording states: delegations, their answers and shared messages. */
export class RecordedEdges {
  /** Some agent was not followed through all that it could hear. */
  isCrowded = false;
  readonly #inboxes = new Map<string, Step[]>();
  readonly #broadcasts: Step[] = [];
  /** By agent: how many of those it has had, and whether it came before the chat was full. */
  readonly #listeners = new Map<string, { read: number; hearsAll: boolean }>();

  /** The edges into the agent of this step. Call it once a step, in order. */
  at(step: Step, position: number): Edge[] {
    const edges: Edge[] = [];
    const receive = (from: string, message: Step): void => {
      if (from === step.agent) return;
      edges.push(edgeInto(step, { from, basis: 'recorded', message, position }));
    };
    const sender = step.kind === 'input' || step.kind === 'tool-result' ? step.from : undefined;
    if (sender !== undefined) receive(sender, step);
    if (step.kind !== 'instructions' && step.kind !== 'tool-definition') {
      for (const message of this.#unread(step)) {
        const seenAsInput = message.kind === 'tool-call' && message.agent === sender;
        if (!seenAsInput) receive(message.agent, message);
      }
    }
    this.#send(step);
    return edges;
  }

  #unread(step: Step): Step[] {
    const inbox = this.#inboxes.get(step.agent) ?? [];
    // Replies of one round are written at the same time.
    const isDue = ({ round }: Step): boolean => round === undefined || round !== step.round;
    const waiting = inbox.concat(this.#newBroadcasts(step.agent));
    if (waiting.length === 0) return waiting;
    this.#inboxes.set(
      step.agent,
      waiting.filter((message) => !isDue(message)),
    );
    return waiting.filter(isDue);
  }

  #newBroadcasts(agent: string): Step[] {
    const { length } = this.#broadcasts;
    if (length === 0) return [];
    const listener = this.#listeners.get(agent) ?? {
      read: 0,
      hearsAll: this.#listeners.size < crowd.agents,
    };
    this.#listeners.set(agent, listener);
    const first = listener.hearsAll
      ? listener.read
      : Math.max(listener.read, length - crowd.messages);
    this.isCrowded ||= first > listener.read;
    listener.read = length;
    return this.#broadcasts.slice(first);
  }

  #send(step: Step): void {
    if (step.kind === 'input' || step.kind === 'instructions') return;
    if (step.sharedWith === 'all') {
      this.#broadcasts.push(step);
      return;
    }
    const delegate = step.kind === 'tool-call' && !step.blocked ? step.to : undefined;
    for (const reader of step.sharedWith ?? (delegate === undefined ? [] : [delegate])) {
      const inbox = this.#inboxes.get(reader);
      if (inbox) inbox.push(step);
      else this.#inboxes.set(reader, [step]);
    }
  }
}
