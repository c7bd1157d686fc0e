import { z } from 'zod';
import { listed } from '../core/phrases.ts';
import type { Spec } from '../core/spec.ts';
import { nameKey } from '../text/names/name-index.ts';
import { isBuiltInAgent } from './built-in-agents.ts';
import { findAgent } from './find-agent.ts';

const text = z.string().optional();
const names = z.array(z.string()).optional();

const agent = z.strictObject({
  name: z.string().min(1),
  aliases: names,
  role: text,
  goal: text,
  backstory: text,
  tools: names,
  talksTo: names,
  allowDelegation: z.boolean().optional(),
  allowCodeExecution: z.boolean().optional(),
});

const task = z.strictObject({
  name: text,
  description: z.string(),
  expectedOutput: text,
  agent: text,
});
const tool = z.strictObject({ name: z.string(), description: text });

/** A misspelled name would forbid what it was meant to allow. */
function checkNames(spec: Spec, context: z.RefinementCtx): void {
  const fail = (path: PropertyKey[], message: string): void =>
    context.addIssue({ code: 'custom', path, message });
  const choices = listed(
    spec.agents.map(({ name }) => `"${name}"`),
    10,
  );
  const check = (name: string | undefined, path: PropertyKey[]): void => {
    if (name === undefined || spec.partial || findAgent(spec, name) || isBuiltInAgent(name)) return;
    fail(path, `no agent is named "${name}": the agents are ${choices}`);
  };
  const seen = new Set<string>();
  for (const [at, { name, talksTo = [] }] of spec.agents.entries()) {
    if (seen.has(nameKey(name))) fail(['agents', at, 'name'], `"${name}" is listed twice`);
    seen.add(nameKey(name));
    for (const [index, other] of talksTo.entries()) check(other, ['agents', at, 'talksTo', index]);
  }
  for (const [at, { agent: name }] of spec.tasks.entries()) check(name, ['tasks', at, 'agent']);
}

/** Stitchguard's own spec file. */
export const specSchema = z
  .strictObject({
    version: z.literal(1),
    name: text,
    summary: text,
    partial: z.boolean().optional(),
    agents: z.array(agent).min(1),
    tasks: z.array(task).default([]),
    tools: z.array(tool).default([]),
  })
  .superRefine(checkNames)
  .transform(({ version: _, ...spec }): Spec => spec);
