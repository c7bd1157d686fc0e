import { BaseChatModel, type BindToolsInput } from '@langchain/core/language_models/chat_models';
import { AIMessage, type BaseMessage, HumanMessage } from '@langchain/core/messages';
import { tool } from '@langchain/core/tools';
import { convertToOpenAITool } from '@langchain/core/utils/function_calling';
import { END, MessagesAnnotation, START, StateGraph } from '@langchain/langgraph';
import { ToolNode, toolsCondition } from '@langchain/langgraph/prebuilt';
import { createAgent } from 'langchain';
import { guardAgent, guardGraph } from '../../../src/guard/adapters/langchain.ts';
import type { Driver, ResultPart, ScenarioTool, Setup } from '../scenario-suite.ts';

export class TurnModel extends BaseChatModel {
  readonly #model: Setup['model'];
  readonly #tools: BindToolsInput[];

  constructor(model: Setup['model'], tools: BindToolsInput[] = []) {
    super({});
    this.#model = model;
    this.#tools = tools;
  }

  _llmType(): string {
    return 'scripted';
  }

  override bindTools(tools: BindToolsInput[]): TurnModel {
    return new TurnModel(this.#model, tools);
  }

  async _generate(messages: BaseMessage[]) {
    const tools = this.#tools.map((one) => convertToOpenAITool(one));
    const { text, calls } = this.#model([tools, messages.map(({ content }) => content)]);
    const tool_calls = calls.map(({ id, tool: name, args }) => ({ id, name, args }));
    return { generations: [{ text, message: new AIMessage({ content: text, tool_calls }) }] };
  }
}

function toBlock(part: ResultPart) {
  if ('text' in part) return { type: 'text', ...part };
  const type = part.mediaType.startsWith('image/') ? 'image' : 'file';
  return { type, mimeType: part.mediaType, data: part.data };
}

function toTool({ run, schema, ...definition }: ScenarioTool) {
  const work = () => {
    const result = run();
    if ('error' in result) throw new Error(result.error);
    if ('parts' in result) return result.parts.map(toBlock);
    return 'text' in result ? result.text : result.json;
  };
  return tool(work, { ...definition, schema: schema as { type: 'object' } });
}

export const langChainAgentDriver: Driver = async ({ guard, agent: name, task, tools, model }) => {
  const agent = createAgent({ name, model: new TurnModel(model), tools: tools.map(toTool) });
  const input = { messages: [new HumanMessage(task)] };
  const { messages } = await (guard ? guardAgent(guard, agent) : agent).invoke(input);
  return messages.at(-1)?.text ?? '';
};

export const langGraphDriver: Driver = async ({ guard, agent, task, tools, model }) => {
  const own = tools.map(toTool);
  const bound = new TurnModel(model).bindTools(own);
  const graph = new StateGraph(MessagesAnnotation)
    .addNode(agent, async ({ messages }) => ({ messages: [await bound.invoke(messages)] }))
    .addNode('tools', new ToolNode(own))
    .addEdge(START, agent)
    .addConditionalEdges(agent, toolsCondition, ['tools', END])
    .addEdge('tools', agent)
    .compile();
  const input = { messages: [new HumanMessage(task)] };
  const { messages } = await (guard ? guardGraph(guard, graph) : graph).invoke(input);
  return messages.at(-1)?.text ?? '';
};
