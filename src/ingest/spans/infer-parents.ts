import { looseName } from '../../tools/delegation.ts';
import { asText } from '../values/fields.ts';
import type { SpanNode } from './span-tree.ts';

/** How many of the latest spans are considered as a parent, which keeps a long run linear. */
const RECENT = 32;

const contains = ({ span: outer }: SpanNode, { span: inner }: SpanNode): boolean =>
  outer.start <= inner.start && inner.end <= outer.end && outer.start < outer.end;

/** Restores parent links that instrumentations lose, going by time. `nodes` are in order of time. */
export function inferParents(nodes: SpanNode[]): void {
  const agents: SpanNode[] = [];
  const tools: SpanNode[] = [];
  for (const node of nodes) {
    if (node.kind === 'agent') {
      // An agent that is used as a tool can be recorded beside its caller.
      const name = looseName(node.agent ?? '');
      const isItsCall = (tool: SpanNode): boolean =>
        name !== '' &&
        contains(tool, node) &&
        (node.parent === undefined ||
          node.parent === tool.parent?.parent ||
          node.parent === tool.parent) &&
        (looseName(tool.tool ?? tool.span.name).includes(name) ||
          looseName(asText(tool.input).slice(0, 4096)).includes(name));
      node.parent = tools.slice(-RECENT).findLast(isItsCall) ?? node.parent;
      agents.push(node);
    } else if (node.kind === 'model' || node.kind === 'tool') {
      if (!node.parent && !node.metadata) {
        const around = agents.slice(-RECENT).filter((agent) => contains(agent, node));
        const innermost = around.at(-1);
        // Of agents that ran side by side, it could be either one's.
        if (innermost && around.every((agent) => contains(agent, innermost))) {
          node.parent = innermost;
          node.isOrphan = false;
        }
      }
      if (node.kind === 'tool') tools.push(node);
    }
  }
}
