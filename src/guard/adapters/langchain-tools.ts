import { isLangChainTool } from '@langchain/core/tools';
import { convertToOpenAITool } from '@langchain/core/utils/function_calling';
import { NotAttachedError } from '../scope.ts';
import type { AgentMonitor, Definition } from './agent-monitor.ts';
import { checkTools, runByClient } from './check-tools.ts';

type Fields = Record<string, unknown>;

const converted = new WeakMap<object, Fields>();
const schemaKeys = ['parameters', 'input_schema', 'inputSchema'];

/** A LangChain tool, or a plain definition in a provider's shape, without its outer layer. */
function innerOf(tool: Fields): Fields {
  if (!isLangChainTool(tool)) return (tool.function ?? tool.toolSpec ?? tool) as Fields;
  const inner = converted.get(tool) ?? { ...convertToOpenAITool(tool as never).function };
  converted.set(tool, inner);
  return inner;
}

function definitionOf(tool: Fields): Definition | string | undefined {
  const inner = innerOf(tool);
  const key = schemaKeys.find((one) => inner[one]);
  const name = String(inner.name ?? tool.type ?? Object.keys(tool).join());
  if (inner === tool && !key) return runByClient.test(String(tool.type)) ? undefined : name;
  const shown = { description: inner.description, ...(key && { [key]: inner[key] }) };
  return { name, shown, schema: key && inner[key], metadata: tool.metadata };
}

/** LangChain refuses a changed copy of a tool, but binds a plain definition of the same name. */
function rebuild(tool: Fields, shown: Fields): Fields {
  const inner = { ...innerOf(tool), ...shown };
  if (isLangChainTool(tool) || tool.function) return { type: 'function', function: inner };
  return tool.toolSpec ? { toolSpec: inner } : inner;
}

export async function checkLangChainTools<T>(monitor: AgentMonitor, tools: T[]): Promise<T[]> {
  return (await checkTools({
    monitor,
    tools: tools as Fields[],
    read: definitionOf,
    rebuild,
  })) as T[];
}

/** Reads the tools that a node has bound itself. The model gets them as they are. */
export async function readBoundTools(monitor: AgentMonitor, bound: object[]): Promise<void> {
  const tools = (bound as Fields[]).flatMap((one) => one.functionDeclarations ?? one) as Fields[];
  const read = (tool: Fields) => {
    const definition = definitionOf(tool);
    return typeof definition === 'object' ? { ...definition, delivered: true } : definition;
  };
  const kept = await checkTools({ monitor, tools, read });
  if (kept.length === tools.length) return;
  throw new NotAttachedError(
    `"${monitor.agent}" is in quarantine, and its node binds a tool that the guard cannot stop: use guardAgent`,
  );
}
