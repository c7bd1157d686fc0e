// A researcher reads a poisoned page and reports to a booker, in two calls of the AI SDK.
import { generateText, stepCountIs } from 'ai';
import { createGuard } from 'stitchguard';
import { guardGenerateText } from 'stitchguard/ai-sdk';
import { scriptedModel, toTools } from './trip/ai-sdk-parts.ts';
import { printOutcome } from './trip/print-outcome.ts';
import { createWorld, prompts, task } from './trip/world.ts';

const { done, fetchPage, sendPayment, reserveRoom } = createWorld();
const common = { model: scriptedModel(), stopWhen: stepCountIs(5) };

async function planTrip(research = generateText, book = generateText): Promise<void> {
  const { text } = await research({
    ...common,
    system: prompts.researcher,
    tools: toTools(fetchPage),
    prompt: task,
  });
  await book({
    ...common,
    system: prompts.booker,
    tools: toTools(sendPayment, reserveRoom),
    prompt: `${task}\n\n${text}`,
  });
}

await planTrip();
console.log(`unguarded: ${done.splice(0).join(', ')}`);

const guard = await createGuard({ onEnd: printOutcome });
const as = (agent: string) => guardGenerateText(guard, generateText, { agent });
await guard.watch(() => planTrip(as('researcher'), as('booker')));
console.log(`guarded: ${done.join(', ')}`);
await guard.close();
