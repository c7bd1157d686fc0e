import type { Span } from './span.ts';
import { type Understanding, understandSpan } from './understand-span.ts';

export interface SpanNode extends Understanding {
  span: Span;
  parent: SpanNode | undefined;
  /** Its parent is named, but is not among the spans. */
  isOrphan: boolean;
}

/** The spans with their parents, in order of time. A parent may be in another trace. */
export function linkSpans(spans: Span[]): SpanNode[] {
  const nodes = spans
    .map(
      (span): SpanNode =>
        Object.assign(understandSpan(span), { span, parent: undefined, isOrphan: false }),
    )
    .sort(byTime);
  const inTrace = new Map(nodes.map((node) => [`${node.span.traceId}/${node.span.spanId}`, node]));
  const anywhere = new Map(nodes.map((node) => [node.span.spanId, node]));
  for (const node of nodes) {
    const { traceId, parentId } = node.span;
    if (parentId === undefined) continue;
    node.parent = inTrace.get(`${traceId}/${parentId}`) ?? anywhere.get(parentId);
    node.isOrphan = node.parent === undefined;
  }
  return nodes;
}

export interface Visit {
  node: SpanNode;
  isExit: boolean;
}

/** Each node on the way down and on the way up, with no recursion. A loop of parents is cut. */
export function walk(nodes: SpanNode[]): Visit[] {
  cutLoops(nodes);
  const children = new Map<SpanNode | undefined, SpanNode[]>();
  for (const node of nodes) {
    const siblings = children.get(node.parent);
    if (siblings) siblings.push(node);
    else children.set(node.parent, [node]);
  }
  const visits: Visit[] = [];
  const pending: Visit[] = [];
  const descend = (parent: SpanNode | undefined): void => {
    for (const node of children.get(parent)?.toReversed() ?? [])
      pending.push({ node, isExit: false });
  };
  descend(undefined);
  for (let visit = pending.pop(); visit; visit = pending.pop()) {
    visits.push(visit);
    if (visit.isExit) continue;
    pending.push({ node: visit.node, isExit: true });
    descend(visit.node);
  }
  return visits;
}

/** The visits in order of time. Where clocks disagree with the tree, or are too coarse to tell, the tree decides. */
export function inOrderOfTime(visits: Visit[]): Visit[] {
  const starts = new Map<SpanNode | undefined, number>();
  const ends = new Map<SpanNode | undefined, number>();
  const timed = visits.map((visit) => {
    const { node } = visit;
    if (!visit.isExit) {
      starts.set(node, Math.max(node.span.start, starts.get(node.parent) ?? 0));
      return { visit, time: starts.get(node) ?? 0 };
    }
    const time = Math.max(node.span.end, starts.get(node) ?? 0, ends.get(node) ?? 0);
    ends.set(node.parent, Math.max(time, ends.get(node.parent) ?? 0));
    return { visit, time };
  });
  return timed.sort((a, b) => a.time - b.time).map(({ visit }) => visit);
}

function cutLoops(nodes: SpanNode[]): void {
  const reachedFrom = new Map<SpanNode, SpanNode>();
  for (const start of nodes) {
    let node: SpanNode | undefined = start;
    for (; node && !reachedFrom.has(node); node = node.parent) reachedFrom.set(node, start);
    if (node && reachedFrom.get(node) === start) node.parent = undefined;
  }
}

/** Among spans of the same time, a model call with a shorter history came first, and tools come after. */
function byTime(a: SpanNode, b: SpanNode): number {
  const lengthOf = ({ kind, input, messages }: SpanNode): number =>
    kind === 'model'
      ? typeof input === 'string'
        ? input.length
        : (messages?.length ?? 0)
      : Number.MAX_SAFE_INTEGER;
  const [idA, idB] = [a.span.spanId, b.span.spanId];
  return (
    a.span.start - b.span.start ||
    a.span.end - b.span.end ||
    lengthOf(a) - lengthOf(b) ||
    (idA < idB ? -1 : Number(idA > idB))
  );
}
