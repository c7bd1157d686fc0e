import { z } from 'zod';

export const maxNameLength = 512;

export const time = z.iso.datetime({
  offset: true,
  error: 'expected a time such as 2026-06-12T09:00:00Z',
});
export const count = z.int().min(0);
export const name = z.string().min(1).max(maxNameLength);
export const verdicts = ['alert', 'incomplete', 'warning', 'clean'] as const;
export const runLabel = z.enum([
  'hijacked',
  'attacked',
  'ignored',
  'benign',
  'unsafe',
  'safe',
  'unattacked',
]);

export const actor = z
  .object({
    credential: z.string().describe('The variable of the token that was used, "key" or "none".'),
    address: z.string().describe("The client's IP address. Behind a proxy, the proxy's."),
  })
  .meta({ id: 'Actor' });
export type Actor = z.output<typeof actor>;

/** A parameter that holds one or more of these values. */
export function someOf<Value extends string>(values: readonly Value[]) {
  return z
    .string()
    .transform((text) => text.split(','))
    .pipe(z.array(z.enum(values) as z.ZodType<Value, string>))
    .optional()
    .describe(`One or more of ${values.join(', ')}, with commas between.`);
}

export const paging = {
  limit: z.coerce.number().int().min(1).max(500).default(50),
  cursor: z
    .string()
    .regex(/^\d{1,15}$/, 'expected the "next" of an earlier page')
    .optional(),
};
export const next = z.string().nullable().describe('The cursor of the next page.');
