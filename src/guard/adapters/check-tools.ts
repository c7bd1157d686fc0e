import type { AgentMonitor, Definition } from './agent-monitor.ts';
import { mapInOrder } from './map-in-order.ts';

/** The tools to show a model: without those that are withheld, and with descriptions cleaned. */
export async function checkTools<T>(options: {
  monitor: AgentMonitor;
  tools: readonly T[];
  /** Just the name, for a tool that runs out of reach. Undefined where there is nothing to check. */
  read: (tool: T) => Definition | string | undefined;
  describe: (tool: T, description: string) => T;
}): Promise<T[]> {
  const { monitor, tools, read, describe } = options;
  const offered = await mapInOrder(tools, async (tool): Promise<T[]> => {
    const definition = read(tool);
    if (definition === undefined) return [tool];
    if (typeof definition === 'string') return monitor.allowsProviderTool(definition) ? [tool] : [];
    const description = await monitor.checkDefinition(definition);
    if (description === undefined) return [];
    return [description === (definition.description ?? '') ? tool : describe(tool, description)];
  });
  return offered.flat() as T[];
}
