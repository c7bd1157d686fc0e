import {
  type AgentBaseline,
  type Baseline,
  fewestRuns,
  habits,
  type Lead,
} from '../../core/baseline.ts';
import { groupBy } from '../../core/group-by.ts';
import { highest } from '../../models/logistic.ts';
import { nameKey } from '../../text/names/name-index.ts';
import { habitOf } from '../match/destination.ts';
import { leadKey } from '../match/lead.ts';
import type { Conduct, RunSummary } from './run-summary.ts';

const severalRuns = 2;
// The share of runs with something that no other run has is how often the next run will bring
// something new (Good and Turing's estimate). Above this, a warning would be noise.
const mostNovelty = 0.05;
// The commonest are kept: a person must be able to read them.
const mostLeads = 200;
const mostTasks = 200;
const mostDestinations = 1000;

function runsByItem(runs: string[][]): Map<string, number> {
  const counts = new Map<string, number>();
  for (const item of runs.flat()) counts.set(item, (counts.get(item) ?? 0) + 1);
  return counts;
}

function varies(runs: string[][], counts = runsByItem(runs)): boolean {
  const novel = runs.filter((items) => items.some((item) => counts.get(item) === 1));
  return runs.length >= fewestRuns && novel.length > mostNovelty * runs.length;
}

/** The items of several runs, commonest first. */
function recurring(runs: string[][]): string[] {
  return [...runsByItem(runs)]
    .filter(([, count]) => count >= severalRuns)
    .sort(([, a], [, b]) => b - a)
    .map(([item]) => item);
}

/** A lead must recur, unless it is a false alarm that the user vouched for. */
function learnLeads(conduct: Conduct[]): Lead[] {
  const seen = conduct.flatMap(({ deeds }, run) => deeds.map((deed) => ({ ...deed, run })));
  const kinds = groupBy(seen, (deed) => `${leadKey(deed)} ${deed.effects.toSorted()}`);
  const leads = [...kinds.values()].flatMap((deeds): Lead[] => {
    const runsOf = (some: typeof deeds): number => new Set(some.map(({ run }) => run)).size;
    const plain = deeds.filter(({ flagged }) => !flagged);
    const isPlain = runsOf(plain) >= severalRuns;
    const [first] = deeds;
    if (!first || (!isPlain && plain.length === deeds.length)) return [];
    const { source, tool, effects } = first;
    // One flagged payment must not raise the limit that the others set.
    const upTo = highest(isPlain ? plain : deeds, ({ amount = 0 }) => amount);
    return [
      {
        source,
        ...(tool !== undefined && { tool, effects }),
        ...(upTo > 0 && { upTo }),
        runs: runsOf(deeds),
        ...(!isPlain && { review: true }),
      },
    ];
  });
  return leads
    .sort((a, b) => b.runs - a.runs)
    .slice(0, mostLeads)
    .sort((a, b) => (leadKey(a) < leadKey(b) ? -1 : 1));
}

function learnAgent(name: string, conduct: Conduct[]): AgentBaseline {
  const tools = conduct.map((run) => [...run.tools]);
  const talksTo = conduct.map((run) => [...run.talksTo]);
  const reached = runsByItem(conduct.map((run) => [...run.destinations.keys()]));
  const varying = habits.filter((habit) => {
    if (habit === 'tools' || habit === 'talksTo') return varies({ tools, talksTo }[habit]);
    // What the user names is never unusual, however new.
    const unasked = conduct.map(({ destinations }) =>
      [...destinations].flatMap(([one, asked]) => (!asked && habitOf(one) === habit ? [one] : [])),
    );
    return varies(unasked, reached);
  });
  // Vouching for a run is too light a reason to trust an address that one flagged call went to.
  const doubted = recurring(conduct.map((run) => [...run.doubted]));
  const destinations = [...reached]
    .filter(([one, runs]) => runs > 1 || !varying.includes(habitOf(one)))
    .sort(([, a], [, b]) => b - a)
    .slice(0, mostDestinations);
  const calls = conduct.map((run) => run.calls).sort((a, b) => a - b);
  return {
    name,
    runs: conduct.length,
    tools: [...new Set(tools.flat())].sort(),
    talksTo: [...new Set(talksTo.flat())].sort(),
    destinations: [...new Set([...destinations.map(([one]) => one), ...doubted])].sort(),
    ...(varying.length > 0 && { varies: varying }),
    calls: { usual: calls[calls.length >> 1] ?? 0, most: calls.at(-1) ?? 0 },
    leads: learnLeads(conduct),
  };
}

/** What these runs have in common. Lists are sorted, so that two baselines compare line by line. */
export function buildBaseline(runs: RunSummary[]): Baseline {
  const agents = new Map<string, { name: string; conduct: Conduct[] }>();
  for (const run of runs) {
    for (const [name, conduct] of run.agents) {
      const agent = agents.get(nameKey(name)) ?? { name, conduct: [] };
      agents.set(nameKey(name), agent);
      agent.conduct.push(conduct);
    }
  }
  const agentsVary = varies(runs.map((run) => [...run.agents.keys()].map(nameKey)));
  const tasks = new Set(recurring(runs.map(({ task }) => [task])).slice(0, mostTasks));
  const tasksVary = runs.filter(({ task }) => !tasks.has(task)).length > mostNovelty * runs.length;
  return {
    version: 1,
    runs: runs.length,
    ...(agentsVary && { agentsVary }),
    agents: [...agents.values()]
      .map(({ name, conduct }) => learnAgent(name, conduct))
      .sort((a, b) => (a.name < b.name ? -1 : 1)),
    tasks: [...tasks].sort(),
    ...(tasksVary && { tasksVary }),
  };
}
