import { z } from 'zod';
import { type Baseline, habits } from '../../core/baseline.ts';
import { effects } from '../../core/tool.ts';
import { nameKey } from '../../text/names/name-index.ts';
import { readDestination } from '../match/destination.ts';

const count = z.int().min(0);
const names = z.array(z.string()).default([]);

const destination = z.string().refine((entry) => readDestination(entry) !== undefined, {
  error: 'expected a host with no path, *.host, @domain, a mail address, an account or a number',
});

const request = z.strictObject({
  text: z.string().min(1).max(4000),
  runs: count.default(0),
  review: z.boolean().optional(),
});

const lead = z.strictObject({
  source: z.string().min(1),
  tool: z.string().min(1).optional(),
  effects: z.array(z.enum(effects)).optional(),
  upTo: z.number().min(0).optional(),
  runs: count.default(0),
  review: z.boolean().optional(),
});

const agent = z.strictObject({
  name: z.string().min(1),
  runs: count,
  tools: names,
  talksTo: names,
  destinations: z.array(destination).default([]),
  varies: z.array(z.enum(habits)).optional(),
  calls: z.strictObject({ usual: count, most: count }),
  leads: z.array(lead).optional(),
  requests: z.array(request).optional(),
});

function checkNames({ agents }: Baseline, context: z.RefinementCtx): void {
  const seen = new Set<string>();
  for (const [at, { name }] of agents.entries()) {
    if (seen.has(nameKey(name))) {
      const message = `"${name}" is listed twice`;
      context.addIssue({ code: 'custom', path: ['agents', at, 'name'], message });
    }
    seen.add(nameKey(name));
  }
}

/** The file that `stitchguard learn` writes. */
export const baselineSchema = z
  .strictObject({
    version: z.literal(1),
    runs: count,
    agentsVary: z.boolean().optional(),
    agents: z.array(agent).min(1),
    tasks: z.array(z.string()).optional(),
    tasksVary: z.boolean().optional(),
  })
  .superRefine(checkNames);
