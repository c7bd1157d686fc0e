import { argumentsOf, type Step, type ToolCallStep, textOf } from '../../core/step.ts';

/** The tools through which smolagents, Pydantic AI, any-agent and ADK take an agent's answer. */
const ANSWER_TOOL = /^(?:final_(?:answer|output|result\w*)|set_model_response)$/;
const END = /^(?:FINISH|END|__end__)$/;

/**
 * Turns calls that are only a way of answering into outputs: a final answer, and a supervisor's
 * choice of the next agent, which nothing executes.
 */
export function withStructuredAnswers(steps: Step[]): Step[] {
  const agents = new Set(steps.map(({ agent }) => agent));
  const answered = new Set(
    steps.flatMap((step) => (step.kind === 'tool-result' ? [step.callId] : [])),
  );
  const isRouting = (call: ToolCallStep): boolean =>
    !answered.has(call.callId) &&
    call.to === undefined &&
    argumentsOf(call).some(
      ({ path, value }) =>
        /^(?:next|goto|route)/.test(path) && (agents.has(value) || END.test(value)),
    );
  const answers = new Map<string | undefined, string>();
  return steps.flatMap((step): Step[] => {
    if (step.kind === 'tool-result')
      return answers.get(step.callId)?.includes(step.text) ? [] : [step];
    if (step.kind !== 'tool-call' || !(ANSWER_TOOL.test(step.tool) || isRouting(step)))
      return [step];
    const [only, ...others] = argumentsOf(step);
    const text = only && others.length === 0 ? only.value : textOf(step);
    answers.set(step.callId, text);
    const { id, agent, chunk, time } = step;
    return [{ id, agent, chunk, ...(time !== undefined && { time }), kind: 'output', text }];
  });
}
