import { z } from 'zod';
import { exceptionSchema } from '../../config/exception-schema.ts';
import { actor, count, name, next, paging, runLabel, time, verdicts } from './field-schemas.ts';

const scopeSchema = exceptionSchema.omit({ reason: true });
const runs = count.describe('How many stored runs have a finding that it hides.');

export const offerQuerySchema = z.strictObject({ rule: name, step: z.string().min(1) });
export const offerSchema = z.object({
  exception: scopeSchema.optional().describe('Post it with a reason.'),
  sentences: z.array(z.string()).optional().describe('Add these to limit it to this wording.'),
  refusal: z.string().optional().describe('Why there can be no exception.'),
});

export const previewQuerySchema = z.strictObject({ cursor: paging.cursor });
export const previewRequestSchema = exceptionSchema.partial({ reason: true });
export const previewSchema = z.object({
  runs: z.array(
    z.object({
      id: z.string(),
      before: z.enum(verdicts),
      after: z.enum(verdicts),
      label: runLabel.nullable(),
      excused: z.array(z.string()).describe('The messages of the findings that it would hide.'),
    }),
  ),
  checked: count.describe('How many runs were read again for this page.'),
  next,
});

export const exceptionRequestSchema = exceptionSchema.extend({
  fromRun: name.optional().describe('The run whose false alarm it comes from.'),
});
export const keptExceptionSchema = z
  .object({ id: z.string(), ...exceptionRequestSchema.shape, createdAt: time, by: actor })
  .meta({ id: 'Exception' });

const configuredSchema = z.object({
  id: z.string(),
  place: z.string().describe('Such as suppress[0].'),
  entry: z.looseObject({ rule: z.string(), reason: z.string() }),
  runs,
});
export const exceptionListSchema = z.object({
  exceptions: z.array(keptExceptionSchema.extend({ runs })).describe('Newest first.'),
  configured: z.array(configuredSchema).describe("The entries of the server's config file."),
});

export type ExceptionScope = z.output<typeof scopeSchema>;
export type ExceptionOffer = z.output<typeof offerSchema>;
export type ExceptionPreview = z.output<typeof previewSchema>;
export type KeptException = z.output<typeof keptExceptionSchema>;
export type ExceptionList = z.output<typeof exceptionListSchema>;
