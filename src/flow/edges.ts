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

/** Follows the edges that a recording states: delegations, their answers and shared messages. */
export class RecordedEdges {
  readonly #inboxes = new Map<string, Step[]>();
  readonly #broadcasts: Step[] = [];
  readonly #broadcastsRead = new Map<string, number>();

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
    const read = this.#broadcastsRead.get(step.agent) ?? 0;
    const waiting = inbox.concat(this.#broadcasts.slice(read));
    if (waiting.length === 0) return waiting;
    this.#broadcastsRead.set(step.agent, this.#broadcasts.length);
    this.#inboxes.set(
      step.agent,
      waiting.filter((message) => !isDue(message)),
    );
    return waiting.filter(isDue);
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
