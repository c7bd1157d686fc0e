import { otlpRequest } from './otlp-writer.ts';

/** A trace of one agent, with a span for each set of attributes, one after another. */
export function traceOf(...attributes: Record<string, unknown>[]) {
  const [traceId, start] = ['a'.repeat(32), Date.UTC(2026, 0, 1)];
  const idOf = (at: number) => `${at + 1}`.padStart(16, '0');
  const agent = { 'gen_ai.operation.name': 'invoke_agent', 'gen_ai.agent.name': 'assistant' };
  return otlpRequest(
    [agent, ...attributes].map((own, at) => ({
      traceId,
      spanId: idOf(at),
      parentId: at === 0 ? undefined : idOf(0),
      name: `${own['gen_ai.operation.name'] ?? 'span'}`,
      start: start + at * 10,
      end: start + (at === 0 ? 1000 : at * 10 + 5),
      attributes: own,
    })),
  );
}

const asText = (value: unknown) => (typeof value === 'string' ? value : JSON.stringify(value));

export const modelSpan = (input: unknown, output: unknown = 'Done.') => ({
  'openinference.span.kind': 'LLM',
  'input.value': asText(input),
  'output.value': asText(output),
});

export const toolSpan = (input: unknown, output: unknown) => ({
  ...modelSpan(input, output),
  'openinference.span.kind': 'TOOL',
  'tool.name': 'fetch',
});
