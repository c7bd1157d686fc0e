import type { Parser } from '@lezer/common';
import { StitchguardError } from '../../core/errors.ts';
import type { Span } from './weakness.ts';

/** A node of the parser's own tree, with comments left out. */
export interface Parsed extends Span {
  type: string;
  children: Parsed[];
}

/** The code is beyond what can be inspected. The message completes "it ...". */
export class CodeLimitError extends StitchguardError {}

const maxDepth = 500;
// Thirty times what sound code needs. Recovery from some errors would take quadratic time.
const microsecondsACharacter = 10;
const spareMicroseconds = 500_000;

/** Parses with recovery, so that the sound parts of broken code are still in the tree. */
export function parseTree(parser: Parser, code: string): { root: Parsed; errorAt?: number } {
  const parse = parser.startParse(code);
  const began = process.cpuUsage();
  let tree = parse.advance();
  for (let steps = 1; !tree; steps++) {
    const spent = steps % 256 === 0 ? process.cpuUsage(began).user : 0;
    if (spent > spareMicroseconds + microsecondsACharacter * code.length) {
      throw new CodeLimitError('has too many syntax errors to parse');
    }
    tree = parse.advance();
  }
  const root: Parsed = { type: '', start: 0, end: code.length, children: [] };
  const open = [root];
  let errorAt: number | undefined;
  tree.iterate({
    enter({ name, type, from, to }) {
      if (name.endsWith('Comment')) return false;
      if (type.isError) errorAt ??= from;
      const node = { type: name, start: from, end: to, children: [] };
      open.at(-1)?.children.push(node);
      if (open.push(node) > maxDepth) throw new CodeLimitError(`nests over ${maxDepth} deep`);
      return true;
    },
    leave: () => void open.pop(),
  });
  return { root, errorAt };
}

/** Leaves out keywords and punctuation. */
export function operandsOf(nodes: Parsed[]): Parsed[] {
  return nodes.filter(
    ({ type }) => /^(?:[A-Z⚠]|this$|null$)/.test(type) && !punctuation.test(type),
  );
}

const punctuation = /Op$|^(?:Equals|Arrow|Spread|At|Star|Type(?:Def|Annotation|ArgList))$/;

/** The stretches between nodes of the given types. */
export function splitAt(nodes: Parsed[], ...types: string[]): Parsed[][] {
  const groups: Parsed[][] = [[]];
  for (const node of nodes) {
    if (types.includes(node.type)) groups.push([]);
    else groups.at(-1)?.push(node);
  }
  return groups;
}

export function childOf(node: Parsed | undefined, type: string): Parsed | undefined {
  return node?.children.find((child) => child.type === type);
}
