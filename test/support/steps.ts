import type { Run } from '../../src/core/run.ts';
import type { Json, Step } from '../../src/core/step.ts';

type Draft = Partial<Step> & Pick<Step, 'kind'>;

export const system = (text: string, more = {}): Draft => ({ kind: 'instructions', text, ...more });
export const user = (text: string, more = {}): Draft => ({ kind: 'input', text, ...more });
export const says = (text: string, more = {}): Draft => ({ kind: 'output', text, ...more });

export function defines(tool: string, text: string, more = {}): Draft {
  return { kind: 'tool-definition', tool, text, ...more };
}

/** A call and its result. */
export function uses(tool: string, args: Json, text = 'ok', more = {}): Draft[] {
  return [
    { kind: 'tool-call', tool, args, ...more },
    { kind: 'tool-result', tool, text, ...more },
  ];
}

/** Gives the steps to an agent. */
export function as(agent: string, ...drafts: (Draft | Draft[])[]): Draft[] {
  return drafts.flat().map((draft) => ({ agent, ...draft }));
}

/** A run of these steps, numbered from 0. A chunk starts whenever the agent changes. */
export function runOf(...drafts: (Draft | Draft[])[]): Run {
  const steps: Step[] = [];
  let callId = '';
  for (const [index, draft] of drafts.flat().entries()) {
    const agent = draft.agent ?? 'assistant';
    const previous = steps.at(-1);
    const chunk = previous?.agent === agent ? previous.chunk : `${agent}@${index}`;
    if (draft.kind === 'tool-call') callId = `call-${index}`;
    const paired = draft.kind === 'tool-call' || draft.kind === 'tool-result';
    steps.push({ id: String(index), agent, chunk, ...(paired && { callId }), ...draft } as Step);
  }
  const toolCalls = steps.filter((step) => step.kind === 'tool-call').length;
  return { id: 'run', steps, gaps: [], modelCalls: 0, toolCalls };
}
