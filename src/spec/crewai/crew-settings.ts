import { z } from 'zod';

// PyYAML reads yes, no, on and off as booleans.
const flag = z.union([z.boolean(), z.stringbool()]).nullish().catch(undefined);
const text = z.union([z.string(), z.number().transform(String)]).nullish();
const list = z.array(z.unknown()).nullish();

const agentFields = z.object({
  role: text,
  goal: text,
  backstory: text,
  tools: list,
  mcps: list,
  apps: list,
  allow_delegation: flag,
  allow_code_execution: flag,
});

/** The keys that matter here. CrewAI has many more, which are passed over. */
export const agentSettings = agentFields.extend({ settings: agentFields.optional() });

export const taskSettings = z.object({
  name: text,
  description: text,
  expected_output: text,
  agent: z.unknown().optional(),
  context: z.unknown().optional(),
  tools: list,
});

export const crewSettings = z.object({
  name: text,
  agents: z.array(z.string()).min(1),
  tasks: z.array(taskSettings).default([]),
  process: z.enum(['sequential', 'hierarchical']).default('sequential'),
  manager_agent: z.unknown().optional(),
  memory: z.unknown().optional(),
});

export type AgentSettings = z.output<typeof agentSettings>;
export type TaskSettings = z.output<typeof taskSettings>;
