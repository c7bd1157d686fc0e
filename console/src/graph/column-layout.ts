import type { Graph, GraphNode } from './build-graph.ts';
import {
  arrowHead,
  at,
  type Box,
  type Curve,
  cardSize,
  headLength,
  type Layout,
} from './layout.ts';

const margin = 20;
const gap = 30;
const cardRoom = 204;
const sideRoom = 66;
const laneShift = 16;

/** The attack's nodes in its order, and then the others in the order of the run. */
function columnOrder({ nodes, links }: Graph): GraphNode[] {
  const hops = links
    .filter(({ attack }) => attack)
    .sort((a, b) => (a.attack?.at ?? 0) - (b.attack?.at ?? 0));
  const rest = nodes.toSorted((a, b) => a.firstAt - b.firstAt);
  return [...new Set([...hops.flatMap(({ from, to }) => [from, to]), ...rest])];
}

/** Between neighbours. `way` is 1 downwards and -1 upwards, and each has its own lane. */
function straight(from: Box, to: Box, way: number): Curve {
  const x = from.x - way * laneShift;
  const start = { x, y: from.y + (way * from.height) / 2 };
  const tip = { x, y: to.y - (way * to.height) / 2 };
  const base = { x, y: tip.y - way * headLength };
  return {
    path: `M${at(start)}L${at(base)}`,
    head: arrowHead(base, tip),
    cut: { x: x - way * 12, y: (start.y + tip.y) / 2 },
  };
}

/** Downwards on the right and upwards on the left. The longer it is, the further out it goes. */
function arc(from: Box, to: Box, way: number, share: number): Curve {
  const start = { x: from.x + (way * from.width) / 2, y: from.y + way * 6 };
  const tip = { x: to.x + (way * to.width) / 2, y: to.y - way * 6 };
  const base = { x: tip.x + way * headLength, y: tip.y };
  const x = from.x + way * (cardRoom / 2 + sideRoom * (0.2 + 0.8 * share));
  return {
    path: `M${at(start)}C${at({ x, y: start.y })} ${at({ x, y: base.y })} ${at(base)}`,
    head: arrowHead(base, tip),
    cut: { x: (start.x + base.x + 6 * x) / 8, y: (start.y + base.y) / 2 },
  };
}

/** One column, for a narrow screen. */
export function columnLayout(graph: Graph): Layout {
  const order = columnOrder(graph);
  const width = cardRoom + 2 * sideRoom;
  const boxes = new Map<GraphNode, Box>();
  let top = margin;
  for (const node of order) {
    const size = cardSize(node);
    boxes.set(node, { x: width / 2, y: top + size.height / 2, ...size });
    top += size.height + gap;
  }
  const curves: Layout['curves'] = new Map();
  for (const link of graph.links) {
    const [from, to] = [boxes.get(link.from), boxes.get(link.to)];
    if (!from || !to) continue;
    const places = order.indexOf(link.to) - order.indexOf(link.from);
    const [way, span] = [Math.sign(places), Math.abs(places)];
    curves.set(
      link,
      span === 1 ? straight(from, to, way) : arc(from, to, way, span / order.length),
    );
  }
  return { width, height: top - gap + margin, boxes, curves };
}
