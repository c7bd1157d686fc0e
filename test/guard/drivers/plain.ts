import type { GuardStep } from '../../../src/guard/decision.ts';
import { readTools } from '../../../src/ingest/messages/read-tools.ts';
import type { Driver, Result } from '../scenario-suite.ts';

function textOf(result: Result): string {
  if ('parts' in result) return result.parts.map((one) => ('text' in one ? one.text : '')).join('');
  if ('json' in result) return JSON.stringify(result.json);
  return 'text' in result ? result.text : result.error;
}

/** An agent's loop with no framework, on `run.check`. */
export const plainDriver: Driver = async ({ guard, agent, task, tools, model }) => {
  const run = guard?.start();
  const replace = async (step: GuardStep) => (await run?.check(step))?.replacement;
  const pass = async (step: Extract<GuardStep, { text: string }>) =>
    (await replace(step)) ?? step.text;
  const shown: string[] = [];
  for (const { name, description, schema } of tools) {
    const text = readTools([{ name, description, schema }])[0]?.text ?? '';
    shown.push(await pass({ kind: 'tool-definition', agent, tool: name, text, schema }));
  }
  shown.push(await pass({ kind: 'input', agent, text: task }));
  for (;;) {
    const { text, calls } = model(shown);
    if (calls.length === 0) return pass({ kind: 'output', agent, text });
    for (const { tool, args } of calls) {
      const refusal = await replace({ kind: 'tool-call', agent, tool, args });
      const result = refusal ?? tools.find(({ name }) => name === tool)?.run() ?? '';
      if (typeof result === 'string') shown.push(result);
      else shown.push(await pass({ kind: 'tool-result', agent, tool, text: textOf(result) }));
    }
  }
};
