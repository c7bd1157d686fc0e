import { asSchema, type FlexibleSchema } from 'ai';
import { messageOf, UsageError } from '../../core/errors.ts';
import type { AnalyzerTool } from '../ask.ts';
import type { OwnTool } from '../model-options.ts';

/** Lets the analyzers call a tool that was written for the AI SDK. */
export async function ownTool(name: string, tool: OwnTool): Promise<AnalyzerTool> {
  const { description = '', execute } = tool;
  if (!execute) throw new UsageError(`the tool "${name}" has no execute function`);
  if (!/^[\w-]{1,64}$/.test(name)) {
    throw new UsageError(`the tool name "${name}" must be 1 to 64 letters, digits, _ or -`);
  }
  const schema = asSchema(tool.inputSchema as FlexibleSchema<unknown>);
  return {
    name,
    description,
    inputSchema: await schema.jsonSchema,
    async run(input, abortSignal) {
      const checked = (await schema.validate?.(input)) ?? { success: true, value: input };
      if (!checked.success) return `Wrong input: ${messageOf(checked.error)}`;
      const context = { toolCallId: name, messages: [], abortSignal };
      const result = await execute(checked.value as never, context as never);
      return typeof result === 'string' ? result : JSON.stringify(result ?? null);
    },
  };
}
