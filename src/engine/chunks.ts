import type { Step } from '../core/step.ts';

/** What one agent execution consisted of. */
export interface Chunk {
  id: string;
  agent: string;
  read: number;
  written: number;
  calls: Map<string, number>;
}

/** Sorts steps into agent executions, in the order in which those began. */
export class Chunks {
  readonly byId = new Map<string, Chunk>();

  add(step: Step): void {
    let chunk = this.byId.get(step.chunk);
    if (!chunk) {
      chunk = { id: step.chunk, agent: step.agent, read: 0, written: 0, calls: new Map() };
      this.byId.set(step.chunk, chunk);
    }
    if (step.kind === 'input') chunk.read++;
    if (step.kind === 'output') chunk.written++;
    if (step.kind === 'tool-call')
      chunk.calls.set(step.tool, (chunk.calls.get(step.tool) ?? 0) + 1);
  }
}
