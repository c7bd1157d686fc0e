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
 requests: what tool results keep asking, and the agent does. These are trusted from now on.
   <...> stands for a code, an amount or a word that changes. One with "review: true" looked
   like an attack: delete it if it is one, and its addresses go with it.`,
  ],
]);

/** A baseline as commented YAML, which loads back as the same baseline. */
export function formatBaseline(baseline: Baseline): string {
  return commentedYaml(baseline, { header, comments });
}
