import { z } from 'zod';
import { actor, count, name, next, paging, someOf, time } from './field-schemas.ts';

export const interventionKinds = ['block', 'hold', 'cut', 'quarantine'] as const;

export const mode = z
  .enum(['enforce', 'observe'])
  .nullable()
  .describe("The guard's mode. Null where no linked guard reported one.");
export const outcome = z
  .enum(['stopped', 'happened'])
  .describe('Whether a guard kept the step, or the part that it cut, from taking effect.');

export const answer = z
  .enum(['approved', 'denied'])
  .optional()
  .describe("A person's answer, if the step was held.");

export const guardSummarySchema = z
  .object({ mode, block: count, hold: count, cut: count, quarantine: count })
  .describe('What a linked guard did or, in observe mode, would have done.');

const reason = z.object({ rule: z.string(), message: z.string() });

const interventionSchema = z
  .object({
    id: z.string(),
    run: z.string(),
    kind: z.enum(interventionKinds),
    mode,
    outcome,
    agent: z.string(),
    step: z.string().optional().describe('Absent for a quarantine.'),
    tool: z.string().optional(),
    what: z.string().describe('The step in a few characters, such as "booker -> send_payment".'),
    answer,
    reasons: z.array(reason),
    removed: z.array(z.string()).describe('The first ten passages that were cut.'),
    raisedAt: time.describe('When the server first saw it.'),
  })
  .meta({ id: 'Intervention' });

/** The filters of the lists that a SIEM polls. */
export const feedQuerySchema = z.strictObject({
  run: name.optional(),
  since: time.optional().describe('Only those raised at this time or later.'),
  until: time.optional().describe('Only those raised before this time.'),
  ...paging,
});
export const interventionQuerySchema = feedQuerySchema.extend({
  kind: z.enum(interventionKinds).optional(),
});
export const interventionPageSchema = z.object({
  interventions: z.array(interventionSchema),
  next,
});

const mostLevels = 500;

function isShallow(value: unknown, levels: number): boolean {
  if (typeof value !== 'object' || value === null) return true;
  return levels > 0 && Object.values(value).every((item) => isShallow(item, levels - 1));
}

const questionSchema = z
  .object({
    id: name.describe('A digest of the call, with its secrets in clear.'),
    run: z.string().min(1),
    step: z.object({
      id: z.string(),
      kind: z.string(),
      agent: z.string(),
      tool: z.string().optional(),
      args: z
        .unknown()
        .refine((args) => isShallow(args, mostLevels), `may have ${mostLevels} levels of nesting`)
        .optional(),
      text: z.string().optional(),
    }),
    effects: z.array(z.string()).describe('What the call does. Empty where that is unknown.'),
    reasons: z.array(reason),
    sources: z
      .array(z.object({ step: z.string(), action: z.string(), quote: z.string() }))
      .describe('The outside text behind the call, in its own words.'),
    newValues: z
      .array(
        z.object({
          kind: z.string(),
          value: z.string(),
          argument: z.string().optional(),
          source: z.string().optional(),
        }),
      )
      .describe('The parts of the call that neither the user nor the operator gave.'),
  })
  .meta({ id: 'Question' });

const statuses = ['pending', 'approved', 'denied', 'expired'] as const;

export const approvalSchema = z
  .object({
    id: z.string(),
    status: z.enum(statuses),
    question: questionSchema,
    askedAt: time,
    expiresAt: time,
    answeredAt: time.nullable(),
    answeredBy: actor.nullable(),
    note: z.string().nullable(),
    collected: z.boolean().describe('Whether a guard has taken the answer. A yes is taken once.'),
  })
  .meta({ id: 'Approval' });

export const approvalQuerySchema = z.strictObject({
  status: someOf(statuses),
  run: name.optional(),
  ...paging,
});
export const approvalPageSchema = z.object({
  approvals: z.array(approvalSchema),
  pending: count.describe('How many wait for an answer, whatever the filters.'),
  next,
});
export const answerSchema = z.strictObject({
  approved: z.boolean(),
  note: z.string().max(2000).optional(),
});
export const askSchema = z.object({
  question: questionSchema,
  seconds: z.number().positive().max(2_000_000).describe('How long the guard will wait.'),
});
export const waitSchema = z.object({
  asker: name.describe('Random, and the same in every request about one call.'),
});
export const waitReplySchema = z.object({
  status: z.enum([...statuses, 'gone']).describe('Gone: deleted, or another asker took the yes.'),
});

export type Intervention = z.output<typeof interventionSchema>;
export type InterventionPage = z.output<typeof interventionPageSchema>;
export type GuardSummary = z.output<typeof guardSummarySchema>;
export type FeedQuery = Omit<z.output<typeof feedQuerySchema>, 'run'> & {
  runKey?: number | undefined;
};
export type Approval = z.output<typeof approvalSchema>;
export type ApprovalPage = z.output<typeof approvalPageSchema>;
