import type { Story } from '../run/story.ts';
import type { Graph } from './build-graph.ts';

/** The agents that the attack reached and the tools that it touched, with the links among them. */
export function attackPart({ nodes, links }: Graph, story: Story): Graph {
  const touched = new Set(links.flatMap(({ attack, from, to }) => (attack ? [from, to] : [])));
  for (const node of nodes) {
    if (node.kind === 'agent' && story.statusAt(node.name, Infinity) !== 'clean') touched.add(node);
  }
  return {
    nodes: nodes.filter((node) => touched.has(node)),
    links: links.filter(({ from, to }) => touched.has(from) && touched.has(to)),
  };
}
