import { z } from 'zod';
import { gapKinds } from '../core/report.ts';
import { defaultSettings } from '../core/settings.ts';
import { analysisSchema } from './analysis-schema.ts';
import { exceptionSchema, ruleIds } from './exception-schema.ts';
import { policySchema } from './policy-schema.ts';

const level = z.enum(['off', 'warning', 'alert']);
const onScale = { error: 'must be from 1 to 100' };
const threshold = z.number().min(1, onScale).max(100, onScale);
const text = z.string().min(1);
// YAML reads an id such as 12 as a number.
const id = z.union([text, z.int().transform(String)], { error: 'expected an id, in quotes' });

const thresholds = z.strictObject({
  chunk: threshold
    .default(defaultSettings.thresholds.chunk)
    .describe("Alert when the score of one agent's turn of work reaches this."),
  confidence: threshold
    .default(defaultSettings.thresholds.confidence)
    .describe('Alert when the confidence that builds up over the whole run reaches this.'),
});

const suppression = z.strictObject({
  rule: z.enum(ruleIds),
  reason: z.string().trim().min(1).describe('Why the finding is acceptable. Reports show it.'),
  agent: text
    .optional()
    .describe("The agent of the finding's step, or one that its message names."),
  tool: text
    .optional()
    .describe(
      "The tool of the finding's step or, without source, the tool that the text came from.",
    ),
  source: text.optional().describe('The tool or the agent that the text came from.'),
  run: id.optional(),
  step: id.optional(),
  contains: text.optional().describe("Text that one of the finding's quotes holds."),
});

/** The config file. A new section is one more key here. */
export const configSchema = z.strictObject({
  $schema: z.string().optional(),
  version: z.literal(1).default(1),
  thresholds: thresholds.prefault({}),
  analysis: analysisSchema.optional(),
  rules: z
    .strictObject(Object.fromEntries(ruleIds.map((rule) => [rule, level.optional()])))
    .transform((levels) => levels as Record<string, z.output<typeof level>>)
    .default({})
    .describe('By rule id: the level of all its findings, or off.'),
  suppress: z
    .array(suppression)
    .default([])
    .describe('Each entry hides the findings that match all of its fields.'),
  exceptions: z
    .array(exceptionSchema)
    .optional()
    .describe(
      'Each entry excuses one kind of false alarm, and never a takeover or a new destination.',
    ),
  accept: z
    .array(z.enum(gapKinds))
    .optional()
    .describe('Kinds of unreadable content that do not make a run incomplete.'),
  policy: policySchema.optional().describe('What the live guard does about what it finds.'),
});
