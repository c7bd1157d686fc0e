import { type Graph, type GraphNode, joinsAgents } from './build-graph.ts';
import {
  arrowHead,
  at,
  type Box,
  type Curve,
  cardSize,
  headLength,
  type Layout,
  type Point,
  towards,
} from './layout.ts';

export const maxCards = 12;
const dotSize = 12;
const dotsOnFirstRing = 80;
const cardGap = 14;
// A link between neighbours still bends far enough to be seen.
const minReach = 90;
const samples = 2000;

/** Points at equal distances round an ellipse, clockwise from its left, each with its outward angle. */
function spreadOnEllipse(count: number, radius: Point): (Point & { angle: number })[] {
  const turnOf = (sample: number) => Math.PI * (1 + (2 * sample) / samples);
  const lengths = [0];
  for (let sample = 0; sample < samples; sample++) {
    const turn = turnOf(sample + 0.5);
    lengths.push(
      (lengths[sample] ?? 0) + Math.hypot(radius.x * Math.sin(turn), radius.y * Math.cos(turn)),
    );
  }
  let sample = 0;
  return Array.from({ length: count }, (_, index) => {
    const wanted = ((lengths[samples] ?? 0) * index) / count;
    while ((lengths[sample + 1] ?? Infinity) <= wanted) sample++;
    const [before = 0, after = 1] = [lengths[sample], lengths[sample + 1]];
    const turn = turnOf(sample + (wanted - before) / (after - before));
    const [cos, sin] = [Math.cos(turn), Math.sin(turn)];
    const angle = (Math.atan2(sin * radius.x, cos * radius.y) * 180) / Math.PI;
    return { x: radius.x * cos, y: radius.y * sin, angle };
  });
}

function borderOf(box: Box, target: Point): Point {
  const [x, y] = [target.x - box.x, target.y - box.y];
  const share = Math.min((box.width / 2 + 2) / Math.abs(x), (box.height / 2 + 2) / Math.abs(y), 1);
  return { x: box.x + x * share, y: box.y + y * share };
}

/** Bends towards the centre, and to its own side so that it clears the link that runs back. */
function chord(from: Box, to: Box, centre: Point, shape: { pull: number; sway: number }): Curve {
  const { pull, sway } = shape;
  const middle = { x: (from.x + to.x) / 2, y: (from.y + to.y) / 2 };
  const length = Math.hypot(to.x - from.x, to.y - from.y) || 1;
  const inward = towards(
    middle,
    centre,
    Math.min(Math.max(length, minReach), Math.hypot(centre.x - middle.x, centre.y - middle.y)) *
      pull,
  );
  const bend = {
    x: inward.x + ((to.y - from.y) / length) * sway,
    y: inward.y - ((to.x - from.x) / length) * sway,
  };
  const start = borderOf(from, bend);
  const tip = borderOf(to, bend);
  const base = towards(tip, bend, headLength);
  const blend = (axis: 'x' | 'y') => 0.49 * start[axis] + 0.42 * bend[axis] + 0.09 * base[axis];
  return {
    path: `M${at(start)}Q${at(bend)} ${at(base)}`,
    head: arrowHead(base, tip),
    cut: { x: blend('x'), y: blend('y') },
  };
}

/** Agents by name, each tool beside the first agent that it is linked to. */
function ringOrder({ nodes, links }: Graph): GraphNode[] {
  const { compare } = new Intl.Collator('en', { numeric: true });
  const hosts = new Map<GraphNode, string>();
  for (const { from, to } of links.toReversed()) {
    if (from.kind !== 'agent') hosts.set(from, to.name);
    if (to.kind !== 'agent') hosts.set(to, from.name);
  }
  return nodes.toSorted((a, b) => compare(hosts.get(a) ?? a.name, hosts.get(b) ?? b.name));
}

/** Sets the attack's nodes far apart, in its order: between neighbouring dots, a link is too short to read. */
function spreadAttack(nodes: GraphNode[], { links }: Graph): GraphNode[] {
  const hops = links
    .flatMap(({ attack, from, to }) => (attack ? [{ at: attack.at, ends: [from, to] }] : []))
    .sort((a, b) => a.at - b.at);
  const reached = new Set(hops.flatMap(({ ends }) => ends));
  const spread = nodes.filter((node) => !reached.has(node));
  for (const [index, node] of [...reached].entries()) {
    spread.splice(Math.floor((index * nodes.length) / reached.size), 0, node);
  }
  return spread;
}

function placeOnRing(
  nodes: GraphNode[],
  growth: number,
): { centre: Point; boxes: Map<GraphNode, Box> } {
  const dots = nodes.length > maxCards;
  const radius = dots ? { x: 320 * growth, y: 132 * growth } : { x: 340 * growth, y: 108 * growth };
  const margin = dots ? { x: 100, y: 97 } : { x: 110, y: 42 };
  const centre = { x: radius.x + margin.x, y: radius.y + margin.y };
  const places = spreadOnEllipse(nodes.length, radius);
  const boxes = new Map<GraphNode, Box>();
  for (const [index, node] of nodes.entries()) {
    const { x = 0, y = 0, angle = 0 } = places[index] ?? {};
    const shape = dots ? { width: dotSize, height: dotSize, angle } : cardSize(node);
    boxes.set(node, { x: centre.x + x, y: centre.y + y, ...shape });
  }
  return { centre, boxes };
}

function isCramped(cards: Box[]): boolean {
  const touch = (a: Box, b: Box) =>
    Math.abs(a.x - b.x) < (a.width + b.width) / 2 + cardGap &&
    Math.abs(a.y - b.y) < (a.height + b.height) / 2 + cardGap;
  return cards.some((a) => cards.some((b) => a !== b && touch(a, b)));
}

/** A ring, for a team that is large or densely linked. Beyond a dozen, cards become dots. */
export function ringLayout(graph: Graph): Layout {
  const dots = graph.nodes.length > maxCards;
  const nodes = dots ? spreadAttack(ringOrder(graph), graph) : ringOrder(graph);
  let growth = Math.max(1, nodes.length / dotsOnFirstRing);
  let ring = placeOnRing(nodes, growth);
  while (!dots && isCramped([...ring.boxes.values()])) {
    growth *= 1.05;
    ring = placeOnRing(nodes, growth);
  }
  const { centre, boxes } = ring;
  const curves: Layout['curves'] = new Map();
  for (const link of graph.links) {
    const [from, to] = [boxes.get(link.from), boxes.get(link.to)];
    if (from && to)
      curves.set(
        link,
        chord(from, to, centre, { pull: dots ? 0.7 : 0.35, sway: joinsAgents(link) ? 14 : 0 }),
      );
  }
  return { width: 2 * centre.x, height: 2 * centre.y, boxes, curves };
}
