import { habitOf } from '../../baseline/match/destination.ts';
import type { PolicyOptions } from '../../config/policy-schema.ts';
import type { Baseline, Habit } from '../../core/baseline.ts';
import { counted } from '../../core/phrases.ts';
import { commentedYaml } from '../../spec/commented-yaml.ts';
import { ToolProfiler } from '../../tools/profile.ts';
import { needsDestination } from './policy-grounds.ts';

const anyOf = new Map<Habit, string>([
  ['sites', 'any:site'],
  ['mailboxes', 'any:mailbox'],
  ['accounts', 'any:account'],
  ['phones', 'any:phone'],
]);

/** Names come from traces, and none may turn into a pattern. Matching ignores punctuation anyway. */
function literal(name: string): string {
  return name.replace(/[*{}]/g, '_').trim() || '_';
}

function sorted(items: string[]): string[] {
  return [...new Set(items)].sort();
}

function edgesOf({ agents, agentsVary }: Baseline): Record<string, string[]> {
  const steady = agents.filter(({ varies }) => !varies?.includes('talksTo'));
  if (agentsVary || agents.length < 2) return {};
  return Object.fromEntries(
    steady.map(({ name, talksTo }) => [literal(name), talksTo.map(literal)]),
  );
}

function destinationsOf({ agents }: Baseline): string[] {
  const varying = new Set(agents.flatMap(({ varies }) => varies ?? []));
  const known = agents
    .flatMap(({ destinations }) => destinations)
    .filter((destination) => !varying.has(habitOf(destination)))
    // Without a dot or a scheme, a host would be read as a recipient's name.
    .map((destination) => (/[.:]/.test(destination) ? destination : `https://${destination}`));
  const open = [...varying].flatMap((habit) => anyOf.get(habit) ?? []);
  // A baseline does not learn the names of people and channels.
  return [...sorted([...open, 'any:name']), ...sorted(known)];
}

/** A policy that allows what the baseline's runs did, and asks about the rest. */
export function draftPolicy(baseline: Baseline): PolicyOptions {
  const profiler = new ToolProfiler();
  const tools = baseline.agents
    .flatMap((agent) => agent.tools)
    .map((tool) => profiler.profile({ tool, args: {} }));
  const untold = tools.filter(needsDestination).map(({ name }) => `tool:${literal(name)}`);
  return {
    mode: 'observe',
    onViolation: 'ask',
    tools: {
      harmful: sorted(
        tools.filter(({ consequential }) => consequential).map(({ name }) => literal(name)),
      ),
    },
    edges: edgesOf(baseline),
    destinations: [...destinationsOf(baseline), ...sorted(untold)],
  };
}

/** The draft as a section of the config file. */
export function formatDraft(baseline: Baseline): string {
  const header = ` Drafted from ${counted(baseline.runs, 'run')}. Review it, then: stitchguard scan RUNS --policy --config THIS_FILE`;
  const comment = ` mode: change it to enforce once the policy stops no honest run.
 tools: judged by name. Add those whose results are "trusted" or "untrusted".
 destinations: mailboxes, accounts and numbers are fingerprints, and you may add plain ones.
   any:KIND allows a whole kind, where new ones were usual or, as with names, were not learned.
   tool:NAME allows that tool's calls where their arguments show no destination.`;
  const comments = new Map([['policy', comment]]);
  return commentedYaml({ policy: draftPolicy(baseline) }, { header, comments });
}
