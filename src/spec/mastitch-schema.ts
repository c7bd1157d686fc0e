import { z } from 'zod';
import type { AgentSpec, Spec, ToolSpec } from '../core/spec.ts';
import { unknownTools } from '../text/names/tool-list.ts';
import { crewAgent } from './crewai/crew.ts';
import { stockTools } from './crewai/stock-tools.ts';

const text = z
  .string()
  .nullish()
  .transform((value) => value?.trim() || undefined);
const flag = z
  .boolean()
  .nullish()
  .transform((value) => value ?? undefined);

/** A list, or a map by id: the two frameworks' configurations differ. */
function entries<Item extends z.ZodType>(item: Item) {
  const asList = (value: unknown): unknown =>
    typeof value !== 'object' || value === null || Array.isArray(value)
      ? value
      : Object.entries(value).map(([id, entry]) =>
          typeof entry === 'object' ? { id, ...entry } : entry,
        );
  return z.preprocess(asList, z.array(item));
}

const tool = z.object({ id: text, name: text, display_name: text, description: text });
const agent = z.object({
  id: text,
  role: text,
  goal: text,
  backstory: text,
  tools: z.array(z.preprocess((id) => (typeof id === 'string' ? { id } : id), tool)).nullish(),
  allow_delegation: flag,
  allow_code_execution: flag,
});
const task = z.object({
  id: text,
  description: text,
  expected_output: text,
  agent: text,
  agent_id: text,
  dependencies: z.array(z.string()).nullish(),
});
const tools = entries(tool).default([]);
const configuration = z.object({
  system_name: text,
  workflow_type: text,
  agents: entries(agent).refine((list) => list.length > 0, 'there must be at least one agent'),
  tasks: entries(task).default([]),
  tools: z.object({ defined: tools, imported: tools, mcp: tools }).optional(),
  system_metadata: z.object({ shared_memory: flag, has_manager: flag }).optional(),
});

type Configuration = z.output<typeof configuration>;
type Tool = z.output<typeof tool>;

/**
 * A configuration names tools as the code does, and a log as the model does. The two are known to
 * agree only for a tool that the project defines, or a stock one.
 */
function namesOf({ id, name }: Tool, all: Configuration['tools']): string[] {
  const written = (id ?? name ?? '').replace(/\(.*/s, '');
  const className = written.split('.').at(-1) ?? '';
  const defined = all?.defined.find((one) => one.id === written)?.display_name;
  if (defined) return [defined];
  const shown = all?.imported.find((one) => one.id?.split('.').at(-1) === className)?.display_name;
  const stock = id === undefined ? undefined : stockTools.get(className);
  return [...(shown ? [shown] : []), ...(stock ? [stock] : [written, unknownTools])];
}

/** Only a plain pipeline shows who hears whom. Its state reaches every later task. */
function listenersOf(
  id: string | undefined,
  config: Configuration,
): Set<string | undefined> | undefined {
  const { workflow_type, system_metadata: system, tasks } = config;
  if (workflow_type !== 'sequential' || system?.shared_memory || system?.has_manager)
    return undefined;
  if (!tasks.some(({ dependencies }) => dependencies?.length)) return undefined;
  const first = tasks.findIndex(({ agent_id }) => agent_id === id);
  if (first < 0) return undefined;
  const reached = new Set(tasks.slice(first));
  for (const source of reached) {
    for (const next of tasks) if (next.dependencies?.includes(source.id ?? '')) reached.add(next);
  }
  return new Set([...reached].map(({ agent_id }) => agent_id).filter((other) => other !== id));
}

function specOf(config: Configuration): Spec {
  const described = new Map<string, ToolSpec>();
  const { defined = [], imported = [], mcp = [] } = config.tools ?? {};
  const inline = config.agents.flatMap((one) => one.tools ?? []);
  for (const { display_name, name = display_name, description } of [
    ...defined,
    ...imported,
    ...mcp,
    ...inline,
  ]) {
    if (name && description) described.set(name, { name, description });
  }
  const agents = config.agents.map((one): [string | undefined, AgentSpec] => {
    const names = one.tools?.flatMap((used) => namesOf(used, config.tools));
    const spec = crewAgent(one.id, {
      role: one.role,
      goal: one.goal,
      backstory: one.backstory,
      tools: names && [...new Set(mcp.length > 0 ? [...names, unknownTools] : names)],
      allowDelegation: one.allow_delegation,
      allowCodeExecution: one.allow_code_execution,
    });
    return [one.id, spec];
  });
  const byId = new Map(agents);
  for (const [id, spec] of agents) {
    const listeners = listenersOf(id, config);
    spec.talksTo = listeners && [...listeners].flatMap((other) => byId.get(other)?.name ?? []);
  }
  return {
    name: config.system_name,
    agents: agents.map(([, spec]) => spec),
    tasks: config.tasks.map((one) => ({
      name: one.id,
      description: one.description ?? '',
      expectedOutput: one.expected_output,
      agent: byId.get(one.agent ?? one.agent_id)?.name,
    })),
    tools: [...described.values()],
  };
}

/** A MAStitch system configuration, of a CrewAI or a LangGraph application. */
export const mastitchSchema = configuration.transform(specOf);
