import type { AgentMonitor, Definition } from './agent-monitor.ts';
import { mapInOrder } from './map-in-order.ts';

/** The types of tools that a provider defines and the client runs, so their calls are judged like any. */
export const runByClient =
  /^(?:bash|text_editor|computer|memory|local_shell|shell|apply_patch|tool_search)(?:_|$)/;

/** The tools to show a model: without those that are withheld, and with hostile passages cut. */
export async function checkTools<T extends object>(options: {
  monitor: AgentMonitor;
  tools: readonly T[];
  /** Just the name, for a tool that runs out of reach. Undefined where there is nothing to check. */
  read: (tool: T) => Definition | string | undefined;
  /** The tool with its cleaned fields. By default they replace its own. */
  rebuild?: (tool: T, shown: Definition['shown']) => T;
}): Promise<T[]> {
  const { monitor, tools, read, rebuild = (tool, shown) => ({ ...tool, ...shown }) } = options;
  const offered = await mapInOrder(tools, async (tool): Promise<T[]> => {
    const definition = read(tool);
    if (definition === undefined) return [tool];
    if (typeof definition === 'string') return monitor.allowsProviderTool(definition) ? [tool] : [];
    const shown = await monitor.checkDefinition(definition);
    if (shown === undefined) return [];
    return [shown === definition.shown ? tool : rebuild(tool, shown)];
  });
  return offered.flat() as T[];
}
