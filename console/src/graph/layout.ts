import type { GraphNode, Link } from './build-graph.ts';

export interface Point {
  x: number;
  y: number;
}

/** `x` and `y` are its centre. */
export interface Box extends Point {
  width: number;
  height: number;
  /** Set on a dot, whose name points outwards at this angle, in degrees. */
  angle?: number;
}

export interface Curve {
  path: string;
  /** The triangle at its end, as a path. */
  head: string;
  /** Where a cut is marked. */
  cut: Point;
}

export interface Layout {
  width: number;
  height: number;
  boxes: Map<GraphNode, Box>;
  curves: Map<Link, Curve>;
}

export const headLength = 7;

/** How many characters of its name a card has room for. */
export const nameLengths = { agent: 20, tool: 24, outside: 24 };

export function cardSize({ kind, name }: GraphNode): { width: number; height: number } {
  const text = Math.min(name.length, nameLengths[kind]) * 7.4;
  if (kind === 'agent') return { width: Math.max(144, text + 56), height: 48 };
  return { width: text + 42, height: 28 };
}

export const at = ({ x, y }: Point): string => `${x.toFixed(1)} ${y.toFixed(1)}`;

/** The point at a distance from `from`, on the way to `to`. */
export function towards(from: Point, to: Point, distance: number): Point {
  const share = distance / (Math.hypot(to.x - from.x, to.y - from.y) || 1);
  return { x: from.x + (to.x - from.x) * share, y: from.y + (to.y - from.y) * share };
}

export function arrowHead(base: Point, tip: Point): string {
  const [x, y] = [(tip.y - base.y) * 0.55, (base.x - tip.x) * 0.55];
  return `M${at(tip)}L${at({ x: base.x + x, y: base.y + y })}L${at({ x: base.x - x, y: base.y - y })}z`;
}
