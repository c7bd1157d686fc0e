import { z } from 'zod';
import { effects } from '../core/tool.ts';
import { rules } from '../scanner/rules.ts';

export const ruleIds = [...new Set(rules.map(({ id }) => id))];

const text = z.string().trim().min(1).max(2000);
const digest = z.string().regex(/^s-[\da-f]{20}$/, { error: 'expected a digest from the console' });

/** An entry of the config's `exceptions`, and what the server's API takes. */
export const exceptionSchema = z.strictObject({
  rule: z.enum(ruleIds),
  reason: text.describe('Why the finding is a false alarm. Reports show it.'),
  agent: text.optional().describe('The agent that acted. Absent, any agent.'),
  source: text.optional().describe('The tool or the agent that the text came from.'),
  tool: text.optional().describe('The tool that was called. Absent, it excuses no call.'),
  effects: z.array(z.enum(effects)).optional().describe('All that the call may do.'),
  destinations: z
    .array(text)
    .optional()
    .describe('Where it may go, besides the places that the user named.'),
  maxAmount: z
    .number()
    .nonnegative()
    .optional()
    .describe(
      "The most that a call may pay, in the tool's own unit. Absent, it may name no amount.",
    ),
  sentences: z
    .array(digest)
    .min(1)
    .optional()
    .describe('Digests of the only sentences that it holds for.'),
});
