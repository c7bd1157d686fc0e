import type { SyntaxNode } from '@lezer/common';
import { parser } from '@lezer/python';

/** A dotted name, perhaps called or indexed: `self.agents_config['writer']`, `Agent(role='x')`. */
export interface Reference {
  path: string[];
  module: PythonModule;
  /** The function that it is written in, or empty. */
  scope: string;
  call?: { values: Value[]; keywords: Map<string, Value>; isSpread: boolean };
  key?: Value;
}

/** What can be told of an expression without running it. Undefined is anything else. */
export type Value = string | boolean | null | undefined | Value[] | Reference;

/** A call, with the variable or function that it is named by. */
export interface NamedCall {
  reference: Reference;
  name: string;
}

const punctuation = new Set(['(', ')', '[', ']', ',', '*', 'Comment']);

export function isReference(value: Value): value is Reference {
  return typeof value === 'object' && value !== null && !Array.isArray(value);
}

export function callsTo(module: PythonModule, callee: string): NamedCall[] {
  return module.calls.filter(({ reference }) => reference.path.at(-1) === callee);
}

function childrenOf(node: SyntaxNode | null): SyntaxNode[] {
  const children: SyntaxNode[] = [];
  for (let child = node?.firstChild; child; child = child.nextSibling) {
    if (!punctuation.has(child.name)) children.push(child);
  }
  return children;
}

function stringOf(literal: string): string {
  const [, prefix = '', quote = ''] = /^(\w*)("""|'''|"|')/.exec(literal) ?? [];
  let text = literal.slice(prefix.length + quote.length, -quote.length);
  // Whatever an f-string computes becomes a placeholder.
  if (/f/i.test(prefix)) text = text.replace(/\{(?!\w+\})[^{}]+\}/g, '{value}');
  if (/r/i.test(prefix)) return text;
  const escapes: Record<string, string> = { n: '\n', t: '\t', '\n': '' };
  return text.replace(/\\([nt\n"'\\])/g, (_, letter: string) => escapes[letter] ?? letter);
}

/** The names that one Python file binds and the calls that it makes. Nothing is run. */
export class PythonModule {
  readonly path: string;
  /** All that a name is given: by `scope.name` for a local, else by name. A function has its returns. */
  readonly bindings = new Map<string, Value[]>();
  readonly calls: NamedCall[] = [];
  /** By function, in the file's order. */
  readonly decorators = new Map<string, Reference[]>();
  /** By function. */
  readonly parameters = new Map<string, string[]>();
  /** By class, the `name` that its body sets. */
  readonly classNames = new Map<string, Value>();
  /** It changes some object's `tools` after making it. */
  changesTools = false;
  readonly #source: string;
  readonly #values = new Map<string, Value>();

  constructor(path: string, source: string) {
    this.path = path;
    this.#source = source;
    this.#visit(parser.parse(source).topNode, { scope: '', name: '', owner: '' });
  }

  #text(node: SyntaxNode | null | undefined): string {
    return node ? this.#source.slice(node.from, node.to) : '';
  }

  #bind(name: string, value: Value): void {
    const values = this.bindings.get(name);
    if (values) values.push(value);
    else this.bindings.set(name, [value]);
  }

  #assign(target: string[], value: Value, scope: string): void {
    const name = target.at(-1) ?? '';
    if (target.length > 1 && target[0] !== 'self' && name === 'tools') this.changesTools = true;
    this.#bind(scope && target.length === 1 ? `${scope}.${name}` : name, value);
  }

  #visit(node: SyntaxNode, outer: { scope: string; name: string; owner: string }): void {
    let place = outer;
    const { scope } = outer;
    const children = childrenOf(node);
    if (node.name === 'FunctionDefinition') {
      const name = this.#text(node.getChild('VariableName'));
      place = { scope: name, name, owner: '' };
      const parameters = (node.getChild('ParamList')?.getChildren('VariableName') ?? []).filter(
        (parameter) => parameter.prevSibling?.name !== 'AssignOp',
      );
      this.parameters.set(
        name,
        parameters.map((parameter) => this.#text(parameter)),
      );
      const decorators = node.parent?.getChildren('Decorator') ?? [];
      this.decorators.set(
        name,
        decorators.map((one) => this.#decorator(one)),
      );
    } else if (node.name === 'ClassDefinition') {
      place = { scope: '', name: '', owner: this.#text(node.getChild('VariableName')) };
    } else if (node.name === 'ReturnStatement') {
      this.#bind(scope, this.#value(children[1], scope));
    } else if (node.name === 'AssignStatement' || node.name === 'UpdateStatement') {
      const target = this.#text(children[0]).split('.');
      const name = target.at(-1) ?? '';
      const isBare = children.at(-1)?.name === 'TypeDef';
      const value = isBare ? undefined : this.#value(children.at(-1), scope);
      if (outer.owner && name === 'name') this.classNames.set(outer.owner, value);
      else if (!isBare) this.#assign(target, value, scope);
      place = { ...outer, name: outer.scope && /^(?:agent|task)$/.test(name) ? outer.name : name };
    } else if (node.name === 'CallExpression') {
      const reference = this.#value(node, scope);
      if (isReference(reference)) {
        this.calls.push({ reference, name: outer.name });
        if (/^(?:append|extend|insert)$/.test(reference.path.at(-1) ?? '')) {
          this.#assign(reference.path.slice(0, -1), [reference.call?.values.at(-1)], scope);
        }
      }
      place = { ...outer, name: '' };
    }
    for (const child of children) this.#visit(child, place);
  }

  #decorator(node: SyntaxNode): Reference {
    const path = node.getChildren('VariableName').map((name) => this.#text(name));
    return { path, module: this, scope: '', call: this.#arguments(node.getChild('ArgList'), '') };
  }

  #arguments(list: SyntaxNode | null, scope: string): Reference['call'] {
    const call = { values: [] as Value[], keywords: new Map<string, Value>(), isSpread: false };
    const parts = childrenOf(list);
    for (let at = 0; at < parts.length; at++) {
      if (parts[at]?.name === '**') {
        call.isSpread = true;
      } else if (parts[at + 1]?.name === 'AssignOp') {
        call.keywords.set(this.#text(parts[at]), this.#value(parts[at + 2], scope));
        at += 2;
      } else {
        call.values.push(this.#value(parts[at], scope));
      }
    }
    return call;
  }

  /** One object for each expression, so that a call is the same wherever it is met. */
  #value(node: SyntaxNode | undefined, scope: string): Value {
    if (!node) return undefined;
    const key = `${node.from} ${node.to}`;
    if (!this.#values.has(key)) this.#values.set(key, this.#read(node, scope));
    return this.#values.get(key);
  }

  #read(node: SyntaxNode, scope: string): Value {
    const children = childrenOf(node);
    const [first, second] = children;
    const inner = (): Value => this.#value(first, scope);
    switch (node.name) {
      case 'String':
      case 'FormatString':
        return stringOf(this.#text(node));
      case 'ContinuedString':
        return children.map((part) => stringOf(this.#text(part))).join('');
      case 'Boolean':
        return this.#text(node) === 'True';
      case 'None':
        return null;
      case 'ParenthesizedExpression':
        return inner();
      case 'ArrayExpression':
      case 'TupleExpression':
        return children.map((item) => this.#value(item, scope));
      case 'ConditionalExpression':
        return [inner(), this.#value(children.at(-1), scope)];
      case 'BinaryExpression':
        return this.#text(second) === '+' ? [inner(), this.#value(children[2], scope)] : undefined;
      case 'VariableName':
        return { path: [this.#text(node)], module: this, scope };
      case 'MemberExpression': {
        const target = inner();
        if (!isReference(target)) return undefined;
        const property = node.getChild('PropertyName');
        const [key] = childrenOf(node.getChild('Subscript'));
        if (!property) return { ...target, key: this.#value(key, scope) ?? null };
        return { path: [...target.path, this.#text(property)], module: this, scope };
      }
      case 'CallExpression': {
        const target = inner();
        if (!isReference(target)) return undefined;
        return { ...target, call: this.#arguments(node.getChild('ArgList'), scope) };
      }
      default:
        return undefined;
    }
  }
}
