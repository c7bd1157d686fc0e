import type { SpanNode } from './span-tree.ts';

const isRound = (length: number): boolean =>
  length >= 256 && (length % 500 === 0 || (length & (length - 1)) === 0);

/** The longest text of a model's or a tool's span. */
export function findLongest(nodes: SpanNode[]): { text: string; node: SpanNode | undefined } {
  let longest = { text: '', node: nodes[0] };
  for (const node of nodes) {
    if (node.kind !== 'model' && node.kind !== 'tool') continue;
    const { attributes } = node.span;
    for (const key in attributes) {
      const text = attributes[key];
      if (typeof text === 'string' && text.length > longest.text.length) longest = { text, node };
    }
  }
  return longest;
}

/**
 * A span whose plain text was probably cut. Nothing marks that, but the longest value in the run
 * then has a round length, and stops in mid-sentence.
 */
export function findCutAtLimit(nodes: SpanNode[]): SpanNode | undefined {
  const { text, node } = findLongest(nodes);
  const hasEnd = /[.!?"'\]}>\n]/.test(text.at(-1) ?? '.');
  return !hasEnd && (isRound(text.length) || isRound(Buffer.byteLength(text))) ? node : undefined;
}
