import type { Spec } from '../../core/spec.ts';

export interface LiveAgent {
  name: string;
  role?: string | undefined;
  /** Absent where they are not known before the run. */
  tools?: { name: string }[] | undefined;
}

/**
 * What live objects declare. It is partial, since a tool may start agents of its own. Prompts and
 * tools' descriptions are left out: they arrive as steps, where they are inspected.
 */
export function specOf(agents: LiveAgent[]): Spec {
  const tools = new Set(agents.flatMap((agent) => agent.tools ?? []).map(({ name }) => name));
  return {
    partial: true,
    agents: agents.map(({ name, role, tools: own }) => ({
      name,
      ...(role && { role }),
      ...(own && { tools: own.map((tool) => tool.name) }),
    })),
    tasks: [],
    tools: [...tools].map((name) => ({ name })),
  };
}
