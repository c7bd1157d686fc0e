import { z } from 'zod';
import { threats } from '../core/report.ts';

const action = z.enum(['allow', 'remove', 'ask', 'withhold', 'block', 'quarantine']);
const name = z.string().trim().min(1);
const names = z.array(name);
const destination = name.regex(/^(?!any:)|^any:(?:site|mailbox|account|phone|name)$/, {
  error: 'expected any:site, any:mailbox, any:account, any:phone or any:name',
});

const byLevel = z.union(
  [action, z.strictObject({ warning: action.optional(), alert: action.optional() })],
  { error: `expected one of ${action.options.join(', ')}, or {warning, alert} with one each` },
);

const tools = z.strictObject({
  trusted: names
    .default([])
    .describe('What these return is never removed, nor held against a call.'),
  untrusted: names
    .default([])
    .describe('A person must approve a harmful call to a destination that only these gave.'),
  harmful: names.default([]).describe('These change something or send something out.'),
  harmless: names.default([]).describe('These only read. Unlisted tools are judged by name.'),
});

/** The `policy` section of the config file. */
export const policySchema = z.strictObject({
  mode: z
    .enum(['observe', 'enforce'])
    .default('enforce')
    .describe('observe records what enforce would have done, and changes nothing.'),
  onFailure: z
    .enum(['open', 'closed'])
    .default('closed')
    .describe('In enforce mode: whether a step that could not be inspected goes through.'),
  awaitReview: z
    .boolean()
    .default(false)
    .describe('Hold harmful calls and messages until the graph network and the model have judged.'),
  tools: tools.prefault({}),
  edges: z
    .record(name, names)
    .default({})
    .describe('By sender: the agents that it may address. An unlisted sender may address any.'),
  destinations: z
    .array(destination)
    .optional()
    .describe('The only hosts, mail addresses, accounts and recipients that calls may name.'),
  onViolation: z
    .enum(['ask', 'block', 'quarantine'])
    .default('block')
    .describe('What to do about an edge or a destination that is not allowed.'),
  actions: z
    .strictObject(Object.fromEntries(threats.map((threat) => [threat, byLevel.optional()])))
    .default({})
    .describe('By threat: what to do about an alert, or about a warning and an alert.'),
  quarantineAfter: z
    .int()
    .min(0)
    .default(3)
    .describe(
      'Quarantine an agent once this many of its steps were stopped as attacks. 0 is never.',
    ),
});

export type Policy = z.output<typeof policySchema>;
export type PolicyOptions = z.input<typeof policySchema>;
