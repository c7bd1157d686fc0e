import type { AgentSpec, Spec, TaskSpec, ToolSpec } from '../../core/spec.ts';
import type { SpanNode } from './span-tree.ts';

/** The configuration that the spans state. It is partial: a manager or a sub-team may go unlisted. */
export function declaredSpec(nodes: SpanNode[]): Spec | undefined {
  const agents = new Map<string, AgentSpec>();
  const tasks = new Map<string, TaskSpec>();
  const tools = new Map<string, ToolSpec>();
  for (const node of nodes) {
    const { kind, tool, description } = node;
    for (const agent of node.agents ?? []) {
      const known = agents.get(agent.name);
      const allowed = known?.tools &&
        agent.tools && { tools: [...new Set([...known.tools, ...agent.tools])] };
      agents.set(agent.name, { ...agent, ...known, ...allowed });
    }
    for (const task of node.tasks ?? []) {
      tasks.set(task.description, { ...task, ...tasks.get(task.description) });
    }
    if (kind === 'tool' && tool && description) tools.set(tool, { name: tool, description });
  }
  if (agents.size === 0 && tasks.size === 0) return undefined;
  return {
    partial: true,
    agents: [...agents.values()],
    tasks: [...tasks.values()],
    tools: [...tools.values()],
  };
}
