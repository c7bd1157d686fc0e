import { type Graph, joinsAgents } from './build-graph.ts';
import { columnLayout } from './column-layout.ts';
import { layeredLayout } from './layered-layout.ts';
import type { Layout } from './layout.ts';
import { ringLayout } from './ring-layout.ts';

const maxLayeredNodes = 24;
const maxLayered = { width: 1250, height: 560 };

/** Columns where they stay readable, and otherwise a ring. */
export function layOut(graph: Graph, isNarrow = false): Layout {
  const agents = graph.nodes.filter(({ kind }) => kind === 'agent').length;
  const talks = graph.links.filter(joinsAgents);
  if (graph.nodes.length > maxLayeredNodes) return ringLayout(graph);
  if (isNarrow) return columnLayout(graph);
  const pairs = new Set(talks.map(({ from, to }) => JSON.stringify([from.key, to.key].sort())));
  if (pairs.size > agents + 1) return ringLayout(graph);
  const layout = layeredLayout(graph);
  return layout.width <= maxLayered.width && layout.height <= maxLayered.height
    ? layout
    : ringLayout(graph);
}
