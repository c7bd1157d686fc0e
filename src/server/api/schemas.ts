import { z } from 'zod';
import { threats } from '../../core/report.ts';
import {
  actor,
  count,
  name,
  next,
  paging,
  runLabel,
  someOf,
  time,
  verdicts,
} from './field-schemas.ts';
import {
  type Approval,
  answer,
  guardSummarySchema,
  interventionKinds,
  mode,
  outcome,
} from './guard-schemas.ts';

export const rights = ['send', 'read', 'approve', 'manage', 'loosen'] as const;

const origin = z.enum(['otlp', 'guard', 'upload']).describe('How the run got here.');

export const problemSchema = z
  .object({
    error: z.string().describe('A stable code, such as "not-found" or "pending".'),
    message: z.string(),
  })
  .meta({ id: 'Problem' });

export const runSummarySchema = z
  .object({
    id: z.string(),
    verdict: z.enum(verdicts),
    score: z.number(),
    summary: z.string(),
    origin,
    service: z
      .string()
      .nullable()
      .describe('The service.name of its spans, or else the uploaded file.'),
    receivedAt: time,
    updatedAt: time,
    agents: count,
    steps: count,
    findings: count,
    suspects: z.array(z.string()).describe('The first ten compromised or misled agents.'),
    threats: z.array(z.enum(threats)),
    rules: z.array(z.string()),
    guard: guardSummarySchema.optional(),
    label: runLabel.nullable().describe('What triage made of it.'),
  })
  .meta({ id: 'RunSummary' });

// Requests are strict: a mistyped filter would match every run, and a mistyped order hold for all.
const runFilterSchema = z.strictObject({
  verdict: someOf(verdicts),
  threat: z.enum(threats).optional(),
  rule: name.optional(),
  agent: name.optional().describe('With a rule or a threat, the finding must be on this agent.'),
  service: name.optional(),
  origin: origin.optional(),
  guard: z
    .enum([...interventionKinds, 'any'])
    .optional()
    .describe('A linked guard did this, or would have.'),
  exception: name.optional().describe('The id of an exception that hides a finding of the run.'),
  triaged: z.stringbool().optional().describe('Whether the run has a label.'),
  q: z
    .string()
    .max(500)
    .optional()
    .describe('Words that the run holds; the last may be cut short.'),
  since: time.optional(),
  until: time.optional(),
});

export const runQuerySchema = runFilterSchema.extend(paging);
export const runPageSchema = z.object({ runs: z.array(runSummarySchema), next });

export const trendQuerySchema = runFilterSchema.extend({
  buckets: z.coerce.number().int().min(1).max(200).default(48),
});
const tally = z.object({ alert: count, incomplete: count, warning: count, clean: count });
export const trendSchema = z.object({
  bucketMs: count,
  buckets: z.array(tally.extend({ start: time })).describe('Oldest first, empty ones included.'),
  total: tally,
});

const step = z
  .looseObject({
    id: z.string(),
    kind: z.enum([
      'instructions',
      'tool-definition',
      'input',
      'output',
      'tool-call',
      'tool-result',
    ]),
    agent: z.string(),
    chunk: z.string(),
    text: z.string().optional(),
    tool: z.string().optional(),
    args: z.unknown().optional(),
  })
  .meta({ id: 'Step' });

export const transcriptSchema = z.object({
  steps: z.array(step).describe('In order, with secrets masked.'),
  edges: z.array(
    z.object({
      from: z.string(),
      to: z.string(),
      step: z.string().describe("The receiver's first step with the message in view."),
      message: z.string().describe('The step that holds what was sent.'),
      basis: z.enum(['recorded', 'inferred']),
    }),
  ),
});

const findingMark = z.object({
  rule: name,
  step: z.string().min(1),
  correct: z.boolean().describe('Whether the finding is true.'),
  note: z.string().max(2000).optional(),
});
export const markSchema = findingMark
  .extend({
    correct: z.boolean().nullable().describe('Whether the finding is true. Null removes the mark.'),
  })
  .strict();
export const labelSchema = z.strictObject({
  label: runLabel.nullable().describe('Overrides what the marks imply. Null removes it.'),
});
export const triageSchema = z
  .object({ label: runLabel.nullable(), marks: z.array(findingMark) })
  .meta({ id: 'Triage' });

const orderFields = z.object({
  agent: name,
  run: name.optional().describe('Absent, the order holds for every run.'),
  reason: z.string().max(2000).optional(),
});
export const orderRequestSchema = orderFields.strict();
export const orderSchema = orderFields
  .extend({ id: count, action: z.enum(['quarantine', 'release']), at: time, by: actor.optional() })
  .meta({ id: 'Order' });
export const ordersSchema = z.object({
  revision: count,
  orders: z.array(orderSchema).describe('The last one for each agent and run, oldest first.'),
});

const alertSchema = z
  .object({
    id: z.string(),
    run: z.string(),
    rule: z.string(),
    step: z.string(),
    agent: z.string(),
    message: z.string(),
    outcome: outcome
      .optional()
      .describe('Whether a guard stopped the step. Alerts of release 0.1.0 have none.'),
    mode: mode.optional(),
    answer,
    raisedAt: time,
    withdrawn: z
      .boolean()
      .describe('Later spans showed that it was no alert, or an exception excuses it.'),
  })
  .meta({ id: 'Alert' });
export const alertPageSchema = z.object({ alerts: z.array(alertSchema), next });

export const signInSchema = z.object({ token: z.string().max(1000) });
export const sessionSchema = z.object({
  version: z.string(),
  tokenRequired: z.boolean(),
  rights: z.array(z.enum(rights)).describe("The caller's. Empty before signing in."),
});

export type Right = (typeof rights)[number];
export type Problem = z.output<typeof problemSchema>;
export type RunSummary = z.output<typeof runSummarySchema>;
export type RunFilter = z.output<typeof runFilterSchema>;
export type RunPage = z.output<typeof runPageSchema>;
export type Trend = z.output<typeof trendSchema>;
export type Triage = z.output<typeof triageSchema>;
export type Order = z.output<typeof orderSchema>;
export type Orders = z.output<typeof ordersSchema>;
export type Alert = z.output<typeof alertSchema>;
export type Session = z.output<typeof sessionSchema>;

/** What `/api/events` sends: the key is the event's name, and the value its data as JSON. */
export interface LiveEvents {
  /** The stream is open. Read again whatever may have changed while it was not. */
  ready: Record<string, never>;
  /** A run is new, was analysed again, or was triaged. */
  run: RunSummary;
  /** A run was deleted, or became a part of the run `into`. */
  removed: { id: string; into?: string };
  orders: { revision: number };
  /** A question is new, was settled, or had its answer taken. */
  approval: Pick<Approval, 'id' | 'status'>;
  exceptions: Record<string, never>;
  /** An incident is new, or has changed. */
  incidents: Record<string, never>;
  blocks: Record<string, never>;
}
