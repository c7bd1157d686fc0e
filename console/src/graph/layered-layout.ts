import dagre from '@dagrejs/dagre';
import { type Graph, type GraphNode, joinsAgents, type Link } from './build-graph.ts';
import {
  arrowHead,
  at,
  type Box,
  type Curve,
  cardSize,
  headLength,
  type Layout,
  type Point,
} from './layout.ts';

/** The links between two nodes, the attack's first. */
interface Pair {
  from: GraphNode;
  to: GraphNode;
  links: Link[];
  /** Where its route passes other columns. */
  via: Point[];
}

/** One line on the page, from left to right. A tool's calls and results share one. */
interface Lane {
  pair: Pair;
  links: Link[];
  points: Point[];
}

const margin = 20;
const laneGap = 13;
const cutShare = 0.32;

const isAttack = ({ links }: { links: Link[] }): boolean => links[0]?.attack !== undefined;

/** Directed so that the attack reads from left to right, and otherwise the first message does. */
function pairsOf(links: Link[]): Pair[] {
  const pairs: Pair[] = [];
  const ranked = [
    ...links
      .filter(({ attack }) => attack)
      .sort((a, b) => (a.attack?.at ?? 0) - (b.attack?.at ?? 0)),
    ...links.filter(({ attack }) => !attack).sort((a, b) => a.firstAt - b.firstAt),
  ];
  for (const link of ranked) {
    const reverse = pairs.find(({ from, to }) => from === link.to && to === link.from);
    if (reverse) reverse.links.push(link);
    else pairs.push({ from: link.from, to: link.to, links: [link], via: [] });
  }
  // The other tools of the agent that the attack came in by stand beside its source.
  const source = pairs.find((pair) => pair.from.kind !== 'agent' && isAttack(pair));
  for (const pair of pairs) {
    const isSibling = pair.from === source?.to && pair.to.kind === 'tool' && !isAttack(pair);
    if (isSibling) [pair.from, pair.to] = [pair.to, pair.from];
  }
  return pairs;
}

/** Places the boxes in columns and routes the pairs. Returns the width. */
function arrange(boxes: Map<GraphNode, Box>, pairs: Pair[]): number {
  // The library keeps ids as object keys, so it gets numbers rather than names from a trace.
  const idOf = (node: GraphNode) => `n${[...boxes.keys()].indexOf(node)}`;
  const graph = new dagre.graphlib.Graph();
  graph.setGraph({ rankdir: 'LR', nodesep: 24, ranksep: 58, marginx: 14 });
  for (const [node, box] of boxes) graph.setNode(idOf(node), box);
  for (const pair of pairs)
    graph.setEdge(idOf(pair.from), idOf(pair.to), { weight: isAttack(pair) ? 8 : 1 });
  dagre.layout(graph);
  for (const pair of pairs) {
    const points: Point[] = graph.edge(idOf(pair.from), idOf(pair.to)).points;
    // Every second point lies in a column; the others lie between columns.
    pair.via = points.filter((_, index) => index % 2 === 0).slice(1, -1);
    if ((boxes.get(pair.from)?.x ?? 0) > (boxes.get(pair.to)?.x ?? 0)) {
      [pair.from, pair.to] = [pair.to, pair.from];
      pair.via.reverse();
    }
  }
  return graph.graph().width ?? 0;
}

/** Slides each column so that the attack runs in a straight line. Returns the height. */
function straighten(boxes: Map<GraphNode, Box>, pairs: Pair[]): number {
  const spine = pairs.filter(isAttack).flatMap(({ from, to }) => [boxes.get(from), boxes.get(to)]);
  const items: (Point & { height?: number })[] = [
    ...boxes.values(),
    ...pairs.flatMap(({ via }) => via),
  ];
  for (const x of spine.length > 0 ? new Set(items.map((item) => item.x)) : []) {
    const column = items.filter((item) => item.x === x);
    const middle = column.reduce((sum, { y }) => sum + y, 0) / column.length;
    const shift = spine.find((box) => box?.x === x)?.y ?? middle;
    for (const item of column) item.y -= shift;
  }
  const top = Math.min(...items.map(({ y, height = 0 }) => y - height / 2)) - margin;
  for (const item of items) item.y -= top;
  return Math.max(0, ...items.map(({ y, height = 0 }) => y + height / 2)) + margin;
}

function lanesOf(pair: Pair, boxes: Map<GraphNode, Box>): Lane[] {
  const groups = pair.links.every(joinsAgents) ? pair.links.map((link) => [link]) : [pair.links];
  const route = [boxes.get(pair.from) ?? [], pair.via, boxes.get(pair.to) ?? []].flat();
  return groups.map((links, index) => ({
    pair,
    links,
    points: route.map(({ x, y }) => ({ x, y: y + index * laneGap })),
  }));
}

/** Gives each lane its own place on the side of a card, with the attack's in the middle. */
function attach(lanes: Lane[], node: GraphNode, box: Box): void {
  for (const side of [-1, 1]) {
    const own = lanes.filter(({ pair }) => (side < 0 ? pair.to : pair.from) === node);
    const neighbour = ({ points }: Lane) => points.at(side < 0 ? -2 : 1)?.y ?? 0;
    own.sort((a, b) => neighbour(a) - neighbour(b));
    const middle = own.some(isAttack) ? own.findIndex(isAttack) : (own.length - 1) / 2;
    const gap = Math.min(
      laneGap,
      (box.height / 2 - 8) / Math.max(0.5, middle, own.length - 1 - middle),
    );
    for (const [index, { points }] of own.entries()) {
      points[side < 0 ? points.length - 1 : 0] = {
        x: box.x + (side * box.width) / 2,
        y: box.y + (index - middle) * gap,
      };
    }
  }
}

function curveOf(link: Link, { pair, points }: Lane): Curve {
  const forward = link.from === pair.from;
  const [start = { x: 0, y: 0 }, ...via] = forward ? points : points.toReversed();
  const tip = via.pop() ?? start;
  const inset = forward ? headLength : -headLength;
  const base = { x: tip.x - inset, y: tip.y };
  let last = { x: start.x + inset, y: start.y };
  let path = `M${at(start)}L${at(last)}`;
  for (const point of [...via, base]) {
    const x = (last.x + point.x) / 2;
    path += `C${at({ x, y: last.y })} ${at({ x, y: point.y })} ${at(point)}`;
    last = point;
  }
  const next = via[0] ?? tip;
  return {
    path: joinsAgents(link) || link.attack ? path : `${path}L${at(tip)}`,
    head: arrowHead(base, tip),
    cut: {
      x: start.x + (next.x - start.x) * cutShare,
      y: start.y + (next.y - start.y) * cutShare ** 2,
    },
  };
}

/** Columns from left to right, for a team with few links. */
export function layeredLayout({ nodes, links }: Graph): Layout {
  const pairs = pairsOf(links);
  const boxes = new Map(nodes.map((node) => [node, { x: 0, y: 0, ...cardSize(node) }]));
  const width = nodes.length > 0 ? arrange(boxes, pairs) : 0;
  const height = straighten(boxes, pairs);
  const lanes = pairs.flatMap((pair) => lanesOf(pair, boxes));
  for (const [node, box] of boxes) attach(lanes, node, box);
  const curves = new Map(
    lanes.flatMap((lane) => lane.links.map((link) => [link, curveOf(link, lane)] as const)),
  );
  return { width, height, boxes, curves };
}
