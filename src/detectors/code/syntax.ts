import type { Span } from './weakness.ts';

/**
 * The one tree that Python and JavaScript are both reduced to.
 *
 * | kind | text | children |
 * |---|---|---|
 * | name, string, constant | itself | |
 * | member | the property | the object |
 * | index | | the object, the key |
 * | call | | the callee, the arguments |
 * | pair (a keyword argument, a property) | the key | the value |
 * | concat (`+`, `%`, an interpolated string) | | the parts |
 * | assign | `=`, or `+=` for any update | the target, the value |
 * | function | its name | a list of pairs (parameter, default), a list of decorators, the body |
 * | import | the dotted path | the name that it binds |
 * | branch | | the test, the block if true, the block if false |
 * | operation (whose result is a number or a truth) | the operator | the operands |
 * | choice (whose result is one of its children) | | the options |
 */
export interface Syntax extends Span {
  kind:
    | 'name'
    | 'string'
    | 'constant'
    | 'member'
    | 'index'
    | 'call'
    | 'pair'
    | 'concat'
    | 'list'
    | 'record'
    | 'assign'
    | 'function'
    | 'import'
    | 'branch'
    | 'block'
    | 'return'
    | 'exit'
    | 'operation'
    | 'choice';
  text: string;
  children: Syntax[];
}

export function syntax(
  kind: Syntax['kind'],
  { start, end }: Span,
  children: (Syntax | undefined)[] = [],
  text = '',
): Syntax {
  return { kind, start, end, text, children: children.filter((child) => child !== undefined) };
}

/** Every node, parents first. */
export function nodesOf(root: Syntax, found: Syntax[] = []): Syntax[] {
  found.push(root);
  for (const child of root.children) nodesOf(child, found);
  return found;
}

export function positionalOf(call: Syntax): Syntax[] {
  return call.children.slice(1).filter(({ kind }) => kind !== 'pair');
}

/** The value of a call's keyword argument, or of a record's property. */
export function namedIn(node: Syntax | undefined, key: string): Syntax | undefined {
  return node?.children.find(({ kind, text }) => kind === 'pair' && text === key)?.children[0];
}

export function isConstant(node: Syntax | undefined, text: string): boolean {
  return node?.kind === 'constant' && node.text === text;
}

/** Whether every value that it can have is written in the code. */
export function isHardCoded(node: Syntax): boolean {
  if (['string', 'constant', 'operation'].includes(node.kind)) return true;
  return ['choice', 'concat'].includes(node.kind) && node.children.every(isHardCoded);
}

/** A concatenation, with those among its parts flattened. */
export function joined(place: Span, parts: Syntax[]): Syntax {
  const flat = parts.flatMap((part) => (part.kind === 'concat' ? part.children : [part]));
  return syntax('concat', place, flat);
}
