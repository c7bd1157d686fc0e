export interface AgentSpec {
  /** The name in traces. It may hold `{placeholders}`, which match any text. */
  name: string;
  /** Other names that traces use for it, such as its key in a CrewAI project. */
  aliases?: string[];
  role?: string;
  goal?: string;
  backstory?: string;
  /** The tools that it may call. Absent means unknown, and an empty list means none. */
  tools?: string[];
  /** The agents that may receive its words. Absent means unknown, and an empty list means none. */
  talksTo?: string[];
  allowDelegation?: boolean;
  allowCodeExecution?: boolean;
}

export interface TaskSpec {
  name?: string;
  description: string;
  expectedOutput?: string;
  /** The `name` of the agent that does it. */
  agent?: string;
}

export interface ToolSpec {
  name: string;
  description?: string;
}

/** What a system is meant to do: its agents, their tasks and tools, and who may talk to whom. */
export interface Spec {
  name?: string;
  summary?: string;
  /** Whether `agents` may be only a part of the team, so that an unlisted agent is no violation. */
  partial?: boolean;
  agents: AgentSpec[];
  tasks: TaskSpec[];
  tools: ToolSpec[];
}
