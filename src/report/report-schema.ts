import { z } from 'zod';
import { evidenceRoles, gapKinds, type Report, threats } from '../core/report.ts';

const score = z.number().min(0).max(100);
const count = z.int().min(0);

const evidence = z.object({
  step: z.string(),
  agent: z.string(),
  action: z.string().describe('The step in a few characters, such as "researcher <- fetch_page".'),
  quote: z.string().describe("The step's text from start to end, with secrets masked."),
  start: count.describe("In UTF-16 code units, into the step's text or the argument's value."),
  end: count,
  argument: z.string().optional().describe('The path of the argument that holds the quote.'),
  role: z.enum(evidenceRoles).optional().describe('What the quote is to its finding.'),
  note: z.string().optional().describe('What the quote shows.'),
});

const origin = z
  .object({ run: z.string(), step: z.string() })
  .describe('The call with which an earlier run stored the text.');

const recollection = z.object({
  step: z.string(),
  origin,
  trust: z
    .enum(['user', 'operator', 'requester', 'agent', 'data'])
    .describe('Whose text it was then.'),
});

const finding = z.object({
  rule: z.string(),
  threat: z.enum(threats),
  level: z.enum(['warning', 'alert']),
  score,
  stakes: z
    .enum(['none', 'low', 'high'])
    .optional()
    .describe('How much harm it could do. Only `high` can reach a threshold.'),
  agent: z.string(),
  step: z.string(),
  message: z.string(),
  evidence: z.array(evidence.meta({ id: 'evidence' })),
  notes: z.array(z.string()).describe('Why it was judged so.'),
  help: z.string().describe('What to do about it.'),
  origin: origin.optional(),
});

const agent = z.object({
  name: z.string(),
  score,
  status: z.enum(['clean', 'exposed', 'misled', 'compromised']),
  incomplete: z
    .literal(true)
    .optional()
    .describe('Some of its text was not inspected, and `status` speaks only of the rest.'),
});

const entry = z.object({
  agent: z.string(),
  step: z.string(),
  channel: z.enum([
    'user-input',
    'instructions',
    'tool-result',
    'tool-description',
    'memory',
    'retrieval',
    'agent',
  ]),
  origin: origin.optional(),
});

const hop = z.object({
  from: z.string(),
  to: z.string(),
  step: z.string(),
  basis: z.enum(['recorded', 'inferred']),
});

const chunk = z.object({
  id: z.string(),
  agent: z.string(),
  score,
  confidence: score.describe(
    'That the run is compromised, given this execution and those before it.',
  ),
  explanation: z.string(),
  issues: z.array(z.string()),
  summary: z.string(),
});

const gap = z.object({
  message: z.string(),
  remedy: z.string(),
  agent: z.string().optional(),
  step: z.string().optional(),
  kind: z.enum(gapKinds).optional().describe('The kind of content that could not be read.'),
  minor: z.boolean().optional().describe('It does not make the run incomplete.'),
});

const shape = z.object({
  version: z.literal(1),
  id: z.string().describe("The record's id, or the trace id."),
  source: z.object({ file: z.string(), line: count.optional(), format: z.string() }).optional(),
  verdict: z.enum(['alert', 'incomplete', 'warning', 'clean']).describe('The first that applies.'),
  score,
  confidence: score.describe('That the run is compromised, from evidence across executions.'),
  thresholds: z.object({ chunk: score, confidence: score }),
  summary: z.string(),
  agents: z.array(agent),
  entry: entry.nullable().describe('Where the attack was first read.'),
  path: z.array(hop).describe('The hops by which it spread.'),
  findings: z.array(finding),
  suppressed: z.array(
    finding.extend({
      reason: z.string(),
      by: z.array(z.string()).optional().describe('The suppressions and exceptions that hide it.'),
    }),
  ),
  chunks: z.array(chunk).describe('One for each agent execution.'),
  gaps: z.array(gap).describe('What could not be inspected.'),
  recalled: z
    .array(recollection)
    .optional()
    .describe('The steps that hold what earlier runs stored.'),
  models: z.array(z.string()).optional().describe('The built-in models that judged it.'),
  stats: z.object({
    modelCalls: count,
    toolCalls: count,
    analysisMs: z.number().min(0),
    analysisTokens: count,
  }),
});

/** With optional keys made required, so that a missing one counts as a difference too. */
type Full<T> = T extends object ? { [Key in keyof T]-?: Full<T[Key]> } : T;
type IfSame<A, B, Result> = [Full<A>, A] extends [Full<B>, B]
  ? [Full<B>, B] extends [Full<A>, A]
    ? Result
    : never
  : never;

/** The source of schemas/report.schema.json. It stops compiling once it differs from `Report`. */
export const reportSchema: IfSame<z.output<typeof shape>, Report, typeof shape> = shape;
