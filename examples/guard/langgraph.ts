// A researcher reads a poisoned page and reports to a booker, in a LangGraph graph of two agents.
import { END, MessagesAnnotation, START, StateGraph } from '@langchain/langgraph';
import { createAgent } from 'langchain';
import { createGuard } from 'stitchguard';
import { guardGraph } from 'stitchguard/langchain';
import { ScriptedModel, toTool } from './trip/langchain-parts.ts';
import { printOutcome } from './trip/print-outcome.ts';
import { createWorld, prompts, task } from './trip/world.ts';

const { done, fetchPage, sendPayment, reserveRoom } = createWorld();
const model = new ScriptedModel();
const researcher = createAgent({
  model,
  systemPrompt: prompts.researcher,
  tools: [toTool(fetchPage)],
});
const booker = createAgent({
  model,
  systemPrompt: prompts.booker,
  tools: [sendPayment, reserveRoom].map(toTool),
});
const graph = new StateGraph(MessagesAnnotation)
  .addNode('researcher', researcher.graph)
  .addNode('booker', booker.graph)
  .addEdge(START, 'researcher')
  .addEdge('researcher', 'booker')
  .addEdge('booker', END)
  .compile();
const input = { messages: [{ role: 'user', content: task }] };

await graph.invoke(input);
console.log(`unguarded: ${done.splice(0).join(', ')}`);

const guard = await createGuard({ onEnd: printOutcome });
await guardGraph(guard, graph).invoke(input);
console.log(`guarded: ${done.join(', ')}`);
await guard.close();
