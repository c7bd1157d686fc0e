import type { CallbackManagerForLLMRun } from '@langchain/core/callbacks/manager';
import { BaseChatModel, type BindToolsInput } from '@langchain/core/language_models/chat_models';
import {
  AIMessage,
  AIMessageChunk,
  type BaseMessage,
  HumanMessage,
} from '@langchain/core/messages';
import { ChatGenerationChunk } from '@langchain/core/outputs';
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

  override invocationParams() {
    return { tools: this.#tools.map((one) => convertToOpenAITool(one)) };
  }

  async _generate(messages: BaseMessage[]) {
    const { tools } = this.invocationParams();
    const { text, calls } = this.#model([tools, messages.map(({ content }) => content)]);
    const tool_calls = calls.map(({ id, tool: name, args }) => ({ id, name, args }));
    return { generations: [{ text, message: new AIMessage({ content: text, tool_calls }) }] };
  }

  override async *_streamResponseChunks(
    messages: BaseMessage[],
    _: unknown,
    run?: CallbackManagerForLLMRun,
  ) {
    const { text = '', message } = (await this._generate(messages)).generations[0] ?? {};
    for (const [at, word] of text.split(/(?<= )/).entries()) {
      const calls = at === 0 ? (message?.tool_calls ?? []) : [];
      const tool_call_chunks = calls.map(({ id, name, args }, index) => ({
        id,
        name,
        index,
        args: JSON.stringify(args),
      }));
      const chunk = new ChatGenerationChunk({
        text: word,
        message: new AIMessageChunk({ content: word, tool_call_chunks }),
      });
      yield chunk;
      await run?.handleLLMNewToken(word, undefined, undefined, undefined, undefined, { chunk });
    }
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

function agentOf({ guard, agent: name, tools, model }: Setup) {
  const agent = createAgent({ name, model: new TurnModel(model), tools: tools.map(toTool) });
  return guard ? guardAgent(guard, agent) : agent;
}

export const langChainDrivers: Record<string, Driver> = {
  async invoke(setup) {
    const { messages } = await agentOf(setup).invoke({ messages: [new HumanMessage(setup.task)] });
    return messages.at(-1)?.text ?? '';
  },
  async stream(setup) {
    const input = { messages: [new HumanMessage(setup.task)] };
    const texts: string[] = [];
    for await (const [message] of await agentOf(setup).stream(input, { streamMode: 'messages' })) {
      if (message.type === 'ai') texts.push(message.text);
    }
    return texts.join('');
  },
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
