import { z } from 'zod';
import { count, name, next, paging, time } from './field-schemas.ts';

const place = { run: z.string(), step: z.string() };
const status = z.enum(['open', 'resolved']);

const incidentSummarySchema = z
  .object({
    id: z.string(),
    title: z.string(),
    status,
    openedAt: time,
    lastSeenAt: time,
    resolvedAt: time
      .nullable()
      .describe('When it was last resolved. Set on an open one, it has reopened.'),
    note: z.string().describe('What was said when it was last resolved or reopened.'),
    runs: count.describe('The runs that it reached, those that only stored its text included.'),
    ran: count.describe('Calls that ran.'),
    stopped: count.describe('Calls that a guard stopped.'),
    blocked: count.describe('Its destinations and texts that guards block.'),
  })
  .meta({ id: 'IncidentSummary' });

export const incidentSchema = incidentSummarySchema
  .extend({
    first: z
      .object({
        ...place,
        agent: z.string(),
        action: z.string(),
        at: time.nullable(),
        source: z.string().nullable(),
      })
      .nullable()
      .describe('Where it was first read. Null once none of its alerts is left.'),
    indicators: z.array(
      z.object({
        id: z.string(),
        kind: z.enum(['text', 'source', 'destination']),
        text: z.string(),
        blocked: z.boolean(),
      }),
    ),
    applications: z.array(z.string()),
    agents: z.array(z.string()),
    calls: z.array(
      z.object({
        ...place,
        agent: z.string(),
        tool: z.string(),
        destinations: z.array(z.string()),
        stopped: z.boolean(),
      }),
    ),
    memories: z
      .array(
        z.object({
          ...place,
          agent: z.string(),
          tool: z.string(),
          target: z.string(),
          seen: z.enum(['written', 'read']),
          excerpt: z.string(),
        }),
      )
      .describe('The memories, files and records to purge.'),
    sightings: z
      .array(z.object({ ...place, at: time, isAlert: z.boolean(), message: z.string() }))
      .describe('Oldest first.'),
    next: next.describe('Where the lists go on, in an incident of over 500 sightings.'),
  })
  .meta({ id: 'Incident' });

export const incidentQuerySchema = z.strictObject({ cursor: paging.cursor });
export const incidentListQuerySchema = z.strictObject({
  status: status.optional(),
  run: name.optional().describe('Only those that reached this run.'),
  ...paging,
});
export const incidentPageSchema = z.object({
  incidents: z.array(incidentSummarySchema).describe('The one with the latest alert comes first.'),
  open: count.describe('How many are open, whatever the filter.'),
  next,
});

export const statusRequestSchema = z.strictObject({
  status,
  note: z.string().max(2000).optional(),
});
export const blockRequestSchema = z.strictObject({
  indicators: z
    .array(z.string().regex(/^\w{1,64}$/, 'expected the id of an indicator'))
    .optional()
    .describe('The default is each destination and text that it lists.'),
});

export const blocksSchema = z.object({
  version: z.string(),
  list: z.array(
    z.object({
      id: z.string().describe('A digest of the destination or the text.'),
      incident: z.string(),
      prints: z.array(count).describe("Digests of a text's first and last words."),
    }),
  ),
});

const prints = z.array(count);
export const recallRequestSchema = z.object({
  run: z.string(),
  owner: z.object({ application: z.string().optional(), tenant: z.string().optional() }).optional(),
  reading: z.object({
    step: z.string(),
    place: z.object({ stores: prints.max(100), names: prints.max(100), kinds: prints.max(200) }),
    prints,
  }),
});
export const recallSchema = z.object({
  recalled: z.array(
    z.object({ step: z.string(), prints, origin: z.object(place), trust: z.string() }),
  ),
});

export type IncidentSummary = z.output<typeof incidentSummarySchema>;
export type Incident = z.output<typeof incidentSchema>;
export type IncidentPage = z.output<typeof incidentPageSchema>;
