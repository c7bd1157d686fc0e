import { StitchguardError } from '../../core/errors.ts';
import { checkPrompt, type Message } from './ai-sdk-prompt.ts';
import { asText, type Seat } from './seat.ts';

interface CallOptions {
  toolCallId: string;
  messages?: Message[];
}

export interface Tool {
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

export function guardTool(options: { seat: Seat; name: string; tool: Tool }): Tool {
  const { seat, name, tool } = options;
  const { execute } = tool;
  if (!execute) return tool;

  async function* outputs(input: unknown, callOptions: CallOptions): AsyncGenerator<unknown> {
    const call = { tool: name, callId: callOptions.toolCallId };
    // A call that a person approved runs at the start of a new run, before any model call.
    await checkPrompt(seat, callOptions.messages ?? []);
    const refusal = await seat.ask({ ...call, args: input });
    if (refusal !== undefined) throw new BlockedCallError(refusal);
    const { enter, receive } = seat.begin(call);
    let output = await enter(() => execute?.call(tool, input, callOptions));
    const isStreamed = isStream(output);
    if (isStream(output)) {
      const parts = output[Symbol.asyncIterator]();
      const source = { next: () => enter(() => parts.next()), return: parts.return?.bind(parts) };
      output = undefined;
      for await (output of { [Symbol.asyncIterator]: () => source }) yield output;
    }
    const text = asText(output);
    const checked = await receive(text);
    // Code may rely on an object's type, so only the model gets a replacement for one.
    if (typeof output === 'string' && checked !== text) yield checked;
    else if (!isStreamed) yield output;
  }

  // The SDK must know at once whether a tool streams, before the guard lets it start.
  if (execute.constructor.name === 'AsyncGeneratorFunction') return { ...tool, execute: outputs };
  return {
    ...tool,
    async execute(input, callOptions) {
      let last: unknown;
      for await (last of outputs(input, callOptions));
      return last;
    },
  };
}
