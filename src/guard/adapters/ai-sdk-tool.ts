import { StitchguardError } from '../../core/errors.ts';
import type { AgentMonitor } from './agent-monitor.ts';
import { checkPrompt, checkToolOutput, type Message, type ToolOutput } from './ai-sdk-prompt.ts';
import { copyWith } from './overriding.ts';

interface CallOptions {
  toolCallId: string;
  messages?: Message[];
}

/** A tool of version 7 that calls other tools. The SDK runs what `bind` returns in its place. */
interface ToolCaller {
  bind?(tools: object): Tool;
  prepareModelMessage?(tools: object): string | undefined;
}

export interface Tool {
  experimental_toolCaller?: ToolCaller;
  toModelOutput?(call: object): ToolOutput | PromiseLike<ToolOutput>;
  description?: unknown;
  execute?: (input: unknown, options: CallOptions) => unknown;
}

/** What a blocked tool throws. The SDK hands its message to the model, and goes on. */
export class BlockedCallError extends StitchguardError {
  override name = 'BlockedCallError';
}

function isStream(value: unknown): value is AsyncIterable<unknown> {
  return typeof value === 'object' && value !== null && Symbol.asyncIterator in value;
}

interface GuardedTool {
  monitor: AgentMonitor;
  name: string;
  tool: Tool;
}

/** Whether the SDK will run the tool's own code. That of a tool search, it replaces. */
export function isWrappable(tool: Tool): boolean {
  if (Symbol.for('vercel.ai.toolSearch') in tool) return false;
  return Boolean(tool.execute ?? tool.experimental_toolCaller?.bind);
}

export function guardTool(options: GuardedTool): Tool {
  const { monitor, name, tool } = options;
  if (!isWrappable(tool)) return tool;
  const caller = tool.experimental_toolCaller;
  if (!caller?.bind) return guardExecute(options);
  const members: ToolCaller = {
    bind: (tools) => guardExecute({ ...options, tool: caller.bind?.(tools) ?? tool }),
  };
  if (caller.prepareModelMessage) {
    // The SDK sends this as the user's message.
    members.prepareModelMessage = (tools) => {
      const text = caller.prepareModelMessage?.(tools);
      if (text) monitor.transcript.toolListings.set(text, name);
      return text;
    };
  }
  return copyWith(guardExecute(options), { experimental_toolCaller: copyWith(caller, members) });
}

function guardExecute(options: GuardedTool): Tool {
  const { monitor, name, tool } = options;
  const { execute } = tool;
  if (!execute) return tool;

  async function* outputs(input: unknown, callOptions: CallOptions): AsyncGenerator<unknown> {
    const call = { tool: name, callId: callOptions.toolCallId };
    // A call that a person approved runs at the start of a new run, before any model call.
    await checkPrompt(monitor, callOptions.messages ?? []);
    const refusal = await monitor.checkCall({ ...call, args: input });
    if (refusal !== undefined) throw new BlockedCallError(refusal);
    const { enter, checkResult } = monitor.begin(call);
    let output = await enter(() => execute?.call(tool, input, callOptions));
    const isStreamed = isStream(output);
    if (isStream(output)) {
      const parts = output[Symbol.asyncIterator]();
      const source = { next: () => enter(() => parts.next()), return: parts.return?.bind(parts) };
      output = undefined;
      for await (output of { [Symbol.asyncIterator]: () => source }) yield output;
    }
    if (typeof output === 'string') {
      const checked = await checkResult(output);
      if (checked !== output || !isStreamed) yield checked;
      return;
    }
    // Code may rely on an object's type, so only the model gets a replacement for one.
    const shown = await tool.toModelOutput?.({ toolCallId: call.callId, input, output });
    await checkToolOutput(monitor, shown ?? { type: 'json', value: output ?? null }, checkResult);
    if (!isStreamed) yield output;
  }

  // The SDK must know at once whether a tool streams, before the guard lets it start.
  if (execute.constructor.name === 'AsyncGeneratorFunction')
    return copyWith(tool, { execute: outputs });
  return copyWith(tool, {
    async execute(input: unknown, callOptions: CallOptions) {
      let last: unknown;
      for await (last of outputs(input, callOptions));
      return last;
    },
  });
}
