import { z } from 'zod';

const whole = (least: number, most = Number.MAX_SAFE_INTEGER) => {
  const error = `must be a whole number from ${least}${most < 1e9 ? ` to ${most}` : ''}`;
  return z.int({ error }).min(least, { error }).max(most, { error });
};

/** The same names serve in the config file's `analysis` section and in the library. */
export const modelLimitsSchema = z.strictObject({
  mode: z
    .enum(['cascade', 'full'])
    .default('cascade')
    .describe(
      'cascade: the model reads what the built-in detectors cannot settle. full: everything.',
    ),
  cascadeFrom: z
    .number()
    .min(0)
    .max(100)
    .default(27)
    .describe('The built-in score from which an agent execution is unsettled.'),
  concurrency: whole(1, 256).default(4).describe('Requests in flight at once.'),
  timeoutSeconds: z
    .number()
    .positive()
    .max(3600)
    .default(60)
    .describe('For one request, and for one call of a tool.'),
  retries: whole(0, 10)
    .default(3)
    .describe('After a rate limit, a server error or a lost connection.'),
  tokenBudget: whole(1).optional().describe('For all runs together.'),
  runTokenBudget: whole(1).default(1_000_000).describe('For one run.'),
  contextTokens: whole(2000).default(32_000).describe('Longer text is read in windows.'),
  maxOutputTokens: whole(64).default(4000).describe('For one answer, its reasoning included.'),
});

export type ModelLimits = z.output<typeof modelLimitsSchema>;
