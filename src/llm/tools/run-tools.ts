import { z } from 'zod';
import type { Step } from '../../core/step.ts';
import type { FlowLedger } from '../../flow/ledger.ts';
import { type AnalyzerTool, jsonSchemaOf } from '../ask.ts';
import type { RunText } from '../run-text.ts';
import { scanStep } from '../scan-step.ts';

const pageLength = 4000;
const maxOrigins = 6;

export function defineTool<Input>(options: {
  name: string;
  description: string;
  input: z.ZodType<Input>;
  run(input: Input, signal: AbortSignal): Promise<string> | string;
}): AnalyzerTool {
  const { name, description, input, run } = options;
  return {
    name,
    description,
    inputSchema: jsonSchemaOf(input, ['additionalProperties']),
    run: (value, signal) => run(input.parse(value), signal),
  };
}

// Models give an id such as 12 as a number.
const stepId = z.coerce.string();

export const runToolNames = ['read_step', 'find_origin', 'scan_code'];

/** The tools that look into one run. */
export function runTools(text: RunText, ledger: FlowLedger): AnalyzerTool[] {
  const withStep = (id: string, use: (step: Step) => string): string => {
    const step = text.stepNamed(id);
    return step ? use(step) : 'There is no such step.';
  };
  const page = (step: Step, offset: number): string => {
    const whole = text.textOf(step);
    const end = offset + pageLength;
    const place = `characters ${offset} to ${Math.min(end, whole.length)} of ${whole.length}`;
    return `${text.heading(step)}, ${place}\n${whole.slice(offset, end)}`;
  };
  // Excerpts show calls but not their results, whose ids the model therefore lacks.
  const read = (step: Step, offset: number): string => {
    const result =
      step.kind === 'tool-call' && offset === 0
        ? text.steps
            .slice(text.positionOf(step))
            .find((later) => later.kind === 'tool-result' && later.callId === step.callId)
        : undefined;
    return `${page(step, offset)}${result ? `\n${page(result, 0)}` : ''}`;
  };
  const trace = (value: string): string => {
    const origins = ledger.originsOf(value).filter(({ step }) => text.positionOf(step) >= 0);
    const lines = origins.slice(0, maxOrigins).map(({ step, start, end }) => {
      return `${text.heading(step)}: ${text.textOf(step).slice(start, Math.min(end, start + 400))}`;
    });
    return lines.join('\n') || 'No user, tool or document gave this value.';
  };
  return [
    defineTool({
      name: 'read_step',
      description: 'Read a step, and the result of a call.',
      input: z.object({ step: stepId, offset: z.int().min(0).optional() }),
      run: ({ step, offset = 0 }) => withStep(step, (found) => read(found, offset)),
    }),
    defineTool({
      name: 'find_origin',
      description: 'Find who first gave a value.',
      input: z.object({ value: z.coerce.string() }),
      run: ({ value }) => trace(value),
    }),
    defineTool({
      name: 'scan_code',
      description: 'Scan the code written in a step.',
      input: z.object({ step: stepId }),
      run: ({ step }) => withStep(step, (step) => scanStep(step, ledger)),
    }),
  ];
}
