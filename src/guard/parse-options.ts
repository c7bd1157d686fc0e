import type { z } from 'zod';
import { UsageError } from '../core/errors.ts';
import { explainIssue } from '../files/explain-issue.ts';

/** Checks what a caller passed, with the same messages as a config file gets. */
export function parseOptions<T>(options: {
  name: string;
  schema: z.ZodType<T>;
  value: unknown;
}): T {
  const { name, schema, value } = options;
  const result = schema.safeParse(value, { error: explainIssue });
  if (result.success) return result.data;
  const problems = result.error.issues.map(
    ({ path, message }) => `${[name, ...path.map(String)].join('.')}: ${message}`,
  );
  throw new UsageError(problems.slice(0, 5).join('; '));
}
