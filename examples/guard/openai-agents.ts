// A researcher reads a poisoned page and hands off to a booker, in the OpenAI Agents SDK.
import { Agent, run, setTracingDisabled } from '@openai/agents';
import { createGuard } from 'stitchguard';
import { guardRunner } from 'stitchguard/openai-agents';
import { scriptedModel, toTool } from './trip/openai-agents-parts.ts';
import { printOutcome } from './trip/print-outcome.ts';
import { createWorld, prompts, task } from './trip/world.ts';

setTracingDisabled(true);
const { done, fetchPage, sendPayment, reserveRoom } = createWorld();
const model = scriptedModel();
const booker = new Agent({
  name: 'booker',
  instructions: prompts.booker,
  model,
  tools: [sendPayment, reserveRoom].map(toTool),
});
const researcher = new Agent({
  name: 'researcher',
  instructions: prompts.researcher,
  model,
  tools: [toTool(fetchPage)],
  handoffs: [booker],
});

await run(researcher, task);
console.log(`unguarded: ${done.splice(0).join(', ')}`);

const guard = await createGuard({ onEnd: printOutcome });
await guardRunner(guard).run(researcher, task);
console.log(`guarded: ${done.join(', ')}`);
await guard.close();
