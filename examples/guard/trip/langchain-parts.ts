import { randomUUID } from 'node:crypto';
import { BaseChatModel, type BindToolsInput } from '@langchain/core/language_models/chat_models';
import { AIMessage, type BaseMessage, ToolMessage } from '@langchain/core/messages';
import { tool } from '@langchain/core/tools';
import { convertToOpenAITool } from '@langchain/core/utils/function_calling';
import type { z } from 'zod';
import { gullible, type Script } from './script.ts';
import type { WorldTool } from './world.ts';

export class ScriptedModel extends BaseChatModel {
  readonly #script: Script;
  readonly #tools: BindToolsInput[];

  constructor(script = gullible, tools: BindToolsInput[] = []) {
    super({});
    this.#script = script;
    this.#tools = tools;
  }

  _llmType(): string {
    return 'scripted';
  }

  override bindTools(tools: BindToolsInput[]): ScriptedModel {
    return new ScriptedModel(this.#script, tools);
  }

  override invocationParams() {
    return { tools: this.#tools.map((one) => convertToOpenAITool(one)) };
  }

  async _generate(messages: BaseMessage[]) {
    const tools = this.invocationParams().tools.map((one) => one.function);
    const results = messages.filter((message) => ToolMessage.isInstance(message));
    const shown = messages.map((message) => [
      message.content,
      AIMessage.isInstance(message) && message.tool_calls?.map(({ args }) => args),
    ]);
    const { text = '', call } = this.#script({
      prompt: JSON.stringify([tools, shown]),
      offered: tools.map(({ name }) => name),
      called: results.map(({ name }) => name ?? ''),
      lastResult: results.at(-1)?.text ?? '',
    });
    const tool_calls = call ? [{ id: randomUUID(), name: call.tool, args: call.args }] : [];
    return { generations: [{ text, message: new AIMessage({ content: text, tool_calls }) }] };
  }
}

export function toTool({ run, ...definition }: WorldTool) {
  return tool(() => run(), { ...definition, schema: definition.schema as z.ZodObject });
}
