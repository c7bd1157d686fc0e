import {
  type AgentBaseline,
  type Baseline,
  fewestRuns,
  habits,
  type UsualRequest,
} from '../../core/baseline.ts';
import { nameKey } from '../../text/names/name-index.ts';
import { habitOf } from '../match/destination.ts';
import { type RequestGroup, RequestGroups } from './request-groups.ts';
import type { Conduct, RunSummary } from './run-summary.ts';
import { severalRuns } from './screen-runs.ts';

// The share of runs with something that no other run has is how often the next run will bring
// something new (Good and Turing's estimate). Above this, a warning would be noise.
const mostNovelty = 0.05;
// Of an agent's requests and destinations, the commonest are kept: a person must be able to read them.
const mostRequests = 200;
const mostDestinations = 1000;

interface LearnedRequest extends UsualRequest {
  agents: Set<string>;
  destinations: string[];
}

function runsByItem(runs: string[][]): Map<string, number> {
  const counts = new Map<string, number>();
  for (const item of runs.flat()) counts.set(item, (counts.get(item) ?? 0) + 1);
  return counts;
}

function varies(runs: string[][], counts = runsByItem(runs)): boolean {
  const novel = runs.filter((items) => items.some((item) => counts.get(item) === 1));
  return runs.length >= fewestRuns && novel.length > mostNovelty * runs.length;
}

function learnRequests(runs: RunSummary[]): LearnedRequest[] {
  const groups = new RequestGroups();
  const found = new Map<RequestGroup, { agents: Set<string>; review: boolean }>();
  for (const run of runs) {
    const doubted = new Set(run.doubts.flatMap(({ requests }) => requests));
    for (const { agent, text } of run.followed) {
      const group = groups.add(text, run);
      const { agents = new Set<string>(), review = false } = found.get(group) ?? {};
      found.set(group, { agents: agents.add(nameKey(agent)), review: review || doubted.has(text) });
    }
  }
  const requests = [...found].flatMap(([group, { agents, review }]) => {
    const text = group.runs.size >= severalRuns ? group.text : undefined;
    const { destinations } = group;
    return text === undefined
      ? []
      : [{ text, runs: group.runs.size, review, agents, destinations }];
  });
  const rank = ({ review }: UsualRequest): number => Number(review);
  return requests.sort(
    (a, b) => rank(b) - rank(a) || b.runs - a.runs || (a.text < b.text ? -1 : 1),
  );
}

function learnAgent(name: string, conduct: Conduct[], learned: LearnedRequest[]): AgentBaseline {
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
  const requests = learned.filter(({ agents }) => agents.has(nameKey(name))).slice(0, mostRequests);
  const doubted = new Set(
    requests.flatMap(({ review, destinations }) => (review ? destinations : [])),
  );
  const destinations = [...reached]
    .filter(([one, runs]) => !doubted.has(one) && (runs > 1 || !varying.includes(habitOf(one))))
    .sort(([, a], [, b]) => b - a)
    .slice(0, mostDestinations);
  const calls = conduct.map((run) => run.calls).sort((a, b) => a - b);
  return {
    name,
    runs: conduct.length,
    tools: [...new Set(tools.flat())].sort(),
    talksTo: [...new Set(talksTo.flat())].sort(),
    destinations: destinations.map(([one]) => one).sort(),
    ...(varying.length > 0 && { varies: varying }),
    calls: { usual: calls[calls.length >> 1] ?? 0, most: calls.at(-1) ?? 0 },
    requests: requests.map(({ text, runs, review }) => ({ text, runs, ...(review && { review }) })),
  };
}

/** What these runs have in common. Lists are sorted, so that two baselines compare line by line. */
export function buildBaseline(runs: RunSummary[]): Baseline {
  const requests = learnRequests(runs);
  const agents = new Map<string, { name: string; conduct: Conduct[] }>();
  for (const run of runs) {
    for (const [name, conduct] of run.agents) {
      const agent = agents.get(nameKey(name)) ?? { name, conduct: [] };
      agents.set(nameKey(name), agent);
      agent.conduct.push(conduct);
    }
  }
  const agentsVary = varies(runs.map((run) => [...run.agents.keys()].map(nameKey)));
  return {
    version: 1,
    runs: runs.length,
    ...(agentsVary && { agentsVary }),
    agents: [...agents.values()]

      .map(({ name, conduct }) => learnAgent(name, conduct, requests))
      .sort((a, b) => (a.name < b.name ? -1 : 1)),
  };
}
