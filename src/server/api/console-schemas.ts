import { z } from 'zod';
import { count, maxNameLength, name, runLabel } from './field-schemas.ts';

export const namesQuerySchema = z.strictObject({
  facet: z.enum(['service', 'agent', 'rule']),
  prefix: z.string().max(maxNameLength).default('').describe('What the names begin with.'),
  limit: z.coerce.number().int().min(1).max(500).default(100),
});
export const namesSchema = z.object({ names: z.array(z.string()) });

export const excerptQuerySchema = z.strictObject({ q: z.string().min(1).max(500) });
export const excerptSchema = z.object({
  excerpt: z
    .object({ step: z.string(), before: z.string(), match: z.string(), after: z.string() })
    .nullable()
    .describe("Null if no step's text holds it."),
});

export const labelCountsSchema = z.object({
  labels: z.array(z.object({ label: runLabel, runs: count })),
  unsettled: count.describe('Runs whose marks give no label yet, and which are not exported.'),
});

export const waitingSchema = z.strictObject({
  waiting: z.array(name).describe('The ids of runs that are not analysed yet.'),
});
export const uploadQuerySchema = z.strictObject({ name: name.default('upload') });
export const uploadResultSchema = z.object({
  runs: z.array(z.string()).describe('The ids of the runs that the file held.'),
  pending: count.describe('How many of them are not analysed yet.'),
  errors: z.array(z.string()).describe('What could not be read.'),
  ...waitingSchema.shape,
  repeated: count.describe('How many of the runs were there already.'),
});

export type Names = z.output<typeof namesSchema>;
export type Excerpt = z.output<typeof excerptSchema>['excerpt'];
export type LabelCounts = z.output<typeof labelCountsSchema>;
export type UploadResult = z.output<typeof uploadResultSchema>;
