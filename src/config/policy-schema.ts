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
    .describe('What these return may ask for things and name destinations, but not take over.'),
  untrusted: names
    .default([])
    .describe('A person must approve a harmful call to a destination that only these gave.'),
  requests: z
    .record(name, names)
    .default({})
    .describe("By a tool that carries people's requests: the tools that those may lead to."),
  instructionFiles: names
    .default([])
    .describe('Paths of the files that tell agents how to work in this project.'),
  harmful: names.default([]).describe('These change something or send something out.'),
  harmless: names.default([]).describe('These only read. Unlisted tools are judged by name.'),
});

const strict = z.strictObject({
  allowTools: names.default([]).describe('Only the destinations of their calls are asked about.'),
  allowCommands: names
    .default([])
    .describe('Shell commands that begin with one of these need no approval.'),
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
  strict: z
    .union([z.boolean(), strict], { error: 'expected true, false, or {allowTools, allowCommands}' })
    .default(false)
    .describe(
      'After outside text, ask about each destination, command or target that nobody gave.',
    ),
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
