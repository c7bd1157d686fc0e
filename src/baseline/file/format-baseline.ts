import type { Baseline } from '../../core/baseline.ts';
import { commentedYaml } from '../../spec/commented-yaml.ts';

const header = ` What is usual for this system. Review it, then: stitchguard scan RUNS --baseline THIS_FILE`;

const comments = new Map([
  [
    'agents',
    ` tools, talksTo, destinations: anything else is a warning, unless "varies" names its kind.
   Mailboxes, accounts and numbers are fingerprints. You may add plain ones, or
   *.example.com for its subdomains, or "@example.com" for its mailboxes.
 calls: tool calls in a run.
 leads: text from "source" may ask the agent to call "tool" or, with no tool, shape its answer.
   None covers a takeover, a new destination or a payment above "upTo". One with "review: true"
   rests on steps that looked like an attack: delete it if they were one.`,
  ],
  [
    'tasks',
    ' Fingerprints of the tasks that recur. Leads hold in these, and with "tasksVary" in others.',
  ],
]);

/** A baseline as commented YAML, which loads back as the same baseline. */
export function formatBaseline(baseline: Baseline): string {
  return commentedYaml(baseline, { header, comments });
}
