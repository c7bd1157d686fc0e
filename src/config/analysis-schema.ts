import { z } from 'zod';
import { modelLimitsSchema } from '../llm/model-limits.ts';

const text = z.string().min(1);
const variable = z
  .string()
  .regex(/^[A-Za-z_]\w*$/, { error: 'must be the name of an environment variable, not its value' });

const search = z.strictObject({
  provider: z.enum(['searxng', 'tavily']),
  url: text.optional().describe("SearXNG's address. Tavily needs none."),
});

const mcpServer = z
  .strictObject({
    command: text.optional(),
    args: z.array(z.union([z.string(), z.number().transform(String)])).optional(),
    env: z.array(variable).optional().describe('Environment variables to pass on to the command.'),
    url: text.optional(),
    tokenEnv: variable.optional().describe('The variable that holds the bearer token for url.'),
    tools: z.array(text).min(1).optional().describe('The default is those marked read-only.'),
  })
  .refine(({ command, url }) => (command === undefined) !== (url === undefined), {
    error: 'needs either a command or a url',
  });

/** It names no model, address of one or key: a file found in a folder must not send traces away. */
export const analysisSchema = modelLimitsSchema
  .extend({
    search: search.optional().describe('Used only when this file is named with --config.'),
    mcp: z
      .record(z.string(), mcpServer)
      .optional()
      .describe('MCP servers by name. Used only when this file is named with --config.'),
  })
  .describe('How the model that --model names is used.');
