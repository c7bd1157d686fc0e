import { z } from 'zod';
import { baselineSchema } from '../src/baseline/file/baseline-schema.ts';
import { configSchema } from '../src/config/config-schema.ts';
import { reportSchema } from '../src/report/report-schema.ts';
import { specSchema } from '../src/spec/spec-schema.ts';

function jsonSchemaOf(title: string, schema: z.ZodType): string {
  // As input, a plain object allows further keys, so a later release may add fields to a report.
  return `${JSON.stringify({ title, ...z.toJSONSchema(schema, { io: 'input' }) }, null, 2)}\n`;
}

/** The content of each file in schemas/. */
export const publishedSchemas = {
  'report.schema.json': jsonSchemaOf('Stitchguard report', reportSchema),
  'config.schema.json': jsonSchemaOf('Stitchguard configuration', configSchema),
  'spec.schema.json': jsonSchemaOf('Stitchguard spec', specSchema),
  'baseline.schema.json': jsonSchemaOf('Stitchguard baseline', baselineSchema),
};
