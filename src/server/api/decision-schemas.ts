import { z } from 'zod';
import { threats } from '../../core/report.ts';
import { effects } from '../../core/tool.ts';
import { actions } from '../../guard/reason.ts';
import { stepSchema } from '../../guard/step-reader.ts';
import type { Fields } from '../../ingest/values/fields.ts';
import { reportSchema } from '../../report/report-schema.ts';
import { specSchema } from '../../spec/spec-schema.ts';
import { maxNameLength, name } from './field-schemas.ts';

const { findings } = reportSchema.shape;
const action = z.enum(actions);
const reasons = z.array(
  z.object({ rule: z.string(), threat: z.enum(threats).optional(), action, message: z.string() }),
);

export const guardStepSchema = stepSchema.meta({ id: 'GuardStep' });

export const startSchema = z.strictObject({
  id: z.string().min(1).max(maxNameLength).optional().describe('The default is a random one.'),
  application: name.optional(),
  tenant: name
    .optional()
    .describe('Stored text is followed only within one application and tenant.'),
  spec: specSchema.optional().describe('What the agents are meant to do, as in a spec file.'),
});

export const startedSchema = z.object({ id: z.string() });

export const checkQuerySchema = z.strictObject({
  defer: z.stringbool().optional().describe('Asks nobody: the caller gives the answer later.'),
});

export const answerSchema = z.strictObject({
  question: z.string().regex(/^[\da-f]{64}$/, "expected the id of a decision's question"),
  approved: z.boolean(),
});

export const gapSchema = z.strictObject({
  message: z.string().min(1),
  remedy: z.string(),
  agent: z.string().optional(),
});

const question = z.object({
  id: z.string(),
  run: z.string(),
  step: z.looseObject({ id: z.string(), kind: z.string(), agent: z.string() }),
  effects: z.array(z.enum(effects)),
  reasons,
  sources: findings.element.shape.evidence,
  newValues: z.array(z.looseObject({ kind: z.string(), value: z.string() })),
});

export const decisionSchema = z
  .object({
    step: z.string().describe("The step's id."),
    action: action.describe('What was done or, in observe mode, what would have been.'),
    replacement: z
      .string()
      .optional()
      .describe(
        'Pass it on in place of a text. For a call: do not run it, and use this as its result.',
      ),
    reasons,
    findings,
    removed: z.array(z.object({ start: z.int(), end: z.int() })).optional(),
    question: question.optional(),
    approved: z.boolean().optional().describe('Absent where nobody answered.'),
  })
  .meta({ id: 'Decision' });

export const outcomeSchema = z.object({
  report: reportSchema,
  interventions: z.array(decisionSchema),
  descendants: z.array(
    z.object({
      kind: z.enum(['message', 'memory', 'action']),
      step: z.string(),
      agent: z.string(),
      tool: z.string().optional(),
      callId: z.string().optional(),
      to: z.array(z.string()).optional(),
      excerpt: z.string(),
      flagged: z.boolean(),
      stopped: z.boolean(),
    }),
  ),
  quarantined: z.array(z.object({ agent: z.string(), reason: z.string() })),
});

// The body was parsed as JSON, so any object in it is one of JSON's.
const object = z.record(z.string(), z.unknown()) as z.ZodType<Fields>;

export const guardrailRequestSchema = z.object({
  input_type: z.enum(['request', 'response']),
  litellm_call_id: z.string().nullish().describe('Pairs a response with its request.'),
  texts: z.array(z.string()).nullish(),
  structured_messages: z.array(object).nullish(),
  tools: z.array(object).nullish(),
  tool_calls: z.array(object).nullish(),
  request_headers: z.record(z.string(), z.string()).nullish(),
  request_data: object.nullish(),
});

export const guardrailAnswerSchema = z.object({
  action: z.enum(['NONE', 'GUARDRAIL_INTERVENED', 'BLOCKED']),
  blocked_reason: z.string().optional(),
  texts: z.array(z.string()).optional(),
  structured_messages: z.array(object).optional(),
  tools: z.array(object).optional(),
});
