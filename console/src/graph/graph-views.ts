import type { Story } from '../run/story.ts';
import { amount } from '../ui/format.ts';
import { type Graph, joinsAgents } from './build-graph.ts';
import { maxCards } from './ring-layout.ts';

const maxPlainTools = 24;

/** Every agent, with only the tools that the attack touched or that a guard kept one from. */
function teamPart({ nodes, links }: Graph): Graph {
  const notable = links.filter(
    (link) => link.attack || link.blockedAt !== undefined || joinsAgents(link),
  );
  const linked = new Set(notable.flatMap(({ from, to }) => [from, to]));
  return {
    nodes: nodes.filter((node) => node.kind === 'agent' || linked.has(node)),
    links: notable,
  };
}

/** The agents that the attack reached and the tools that it touched, with the links among them. */
function attackPart({ nodes, links }: Graph, story: Story): Graph {
  const touched = new Set(links.flatMap(({ attack, from, to }) => (attack ? [from, to] : [])));
  for (const node of nodes) {
    if (node.kind === 'agent' && story.statusAt(node.name, Infinity) !== 'clean') touched.add(node);
  }
  return {
    nodes: nodes.filter((node) => touched.has(node)),
    links: links.filter(({ from, to }) => touched.has(from) && touched.has(to)),
  };
}

/** The one or two ways to draw a run, the one to open on first. Only a crowd ever hides an agent. */
export function graphViews(
  whole: Graph,
  options: { story: Story; isNarrow: boolean },
): { name: string; graph: Graph }[] {
  const { story, isNarrow } = options;
  const agents = whole.nodes.filter(({ kind }) => kind === 'agent').length;
  const team = teamPart(whole);
  if (agents > maxCards) {
    const attack = attackPart(team, story);
    const all = { name: `All ${amount(agents, 'agent')}`, graph: team };
    const isPart = attack.nodes.length > 0 && attack.nodes.length < team.nodes.length;
    return isPart ? [{ name: 'The attack', graph: attack }, all] : [all];
  }
  const name = amount(agents, 'agent');
  const plain = whole.nodes.length - team.nodes.length;
  if (plain === 0 || whole.nodes.length <= (isNarrow ? maxCards / 2 : maxCards))
    return [{ name, graph: whole }];
  const withTools = plain > maxPlainTools ? [] : [{ name: 'All tools', graph: whole }];
  return [{ name, graph: team }, ...withTools];
}
