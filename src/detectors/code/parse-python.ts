import { createRequire } from 'node:module';
import {
  childOf,
  dialectOf,
  type Grammar,
  operandsOf,
  type Parsed,
  parseTrees,
  splitAt,
} from './parse-tree.ts';
import { joined, type Syntax, syntax } from './syntax.ts';
import { TreeReader } from './tree-reader.ts';
import type { Span } from './weakness.ts';

const require = createRequire(import.meta.url);
const blank = (text: string): string => ' '.repeat(text.length);

// A block that holds only comments is a stub, and hides nothing.
const stub = /^(([ \t]*)[a-z].*:)\n[ \t](?=[ \t]*#)(?!(?:[ \t]*(?:#.*)?\n){1,50}\2[ \t]+[^\s#])/gm;

/** Rewrites what the grammar lacks, and notebook and prompt lines. Every offset stays. */
function withinGrammar(code: string): string {
  return code
    .replace(/\r(?=\n)/g, ' ')
    .replace(/\\ \n/g, ' \\\n')
    .replace(stub, '$1_\n')
    .replace(/\byield(?=[ \t]*(?:[)#]|$))/gm, 'None ')
    .replace(/\b(\d+)\.(?![\w.])/g, '$10')
    .replace(/(?<=\bas )(?:\([\w, ]{1,200}\)|\w+(?:\.\w+)+)(?=[:,])/g, (to) =>
      to.replace(/\W/g, '_'),
    )
    .replace(/^[ \t]*case .{0,200}:/gm, (line) => line.replaceAll('()', '  '))
    .replace(/\bwith \([^:]{0,500}\):/g, (head) => head.replace(/\sas \w+(?=\s*[,)])/g, blank))
    .replace(/\bwith (\([^:]{0,500}\)) as \w+:/g, (head) => head.replace('with ', 'with+'))
    .replace(/^(?:!|%%?)[a-z].*/gm, blank);
}

class PythonReader extends TreeReader {
  read(node: Parsed): Syntax {
    const { type, children } = node;
    switch (type) {
      case 'VariableName':
        return syntax('name', node, [], this.text(node));
      case 'Number':
      case 'Boolean':
      case 'None':
        return syntax('constant', node, [], this.text(node).toLowerCase());
      case 'String':
      case 'FormatString':
        return this.#string(node);
      case 'ContinuedString': {
        const parts = this.all(children);
        if (parts.some(({ kind }) => kind !== 'string')) return joined(node, parts);
        return syntax('string', node, [], parts.map(({ text }) => text).join(''));
      }
      case 'MemberExpression': {
        const property = childOf(node, 'PropertyName');
        if (!property) return syntax('index', node, this.all(children));
        return syntax('member', node, this.all(children.slice(0, 1)), this.text(property));
      }
      case 'CallExpression':
        return syntax('call', node, [
          ...this.all(children.slice(0, 1)),
          ...this.#arguments(childOf(node, 'ArgList')),
        ]);
      case 'BinaryExpression':
      case 'UnaryExpression':
        return this.#operation(node);
      case 'ConditionalExpression': {
        const [then, test, otherwise] = this.all(children);
        return syntax('choice', node, [syntax('operation', node, [test]), then, otherwise]);
      }
      case 'ParenthesizedExpression':
      case 'AwaitExpression':
      case 'Subscript':
        return this.#one(children, node);
      case 'ArrayExpression':
      case 'TupleExpression':
      case 'SetExpression':
        return syntax('list', node, this.all(children));
      case 'DictionaryExpression':
        return syntax('record', node, this.all(children));
      case 'AssignStatement':
      case 'UpdateStatement':
      case 'NamedExpression':
        return this.#assignment(node);
      case 'ExpressionStatement':
        // A docstring is a comment.
        if (children.length === 1 && children[0]?.type === 'String') return syntax('block', node);
        return this.#one(children, node);
      case 'ImportStatement':
        return this.#imports(node);
      case 'FunctionDefinition':
      case 'LambdaExpression':
        return this.#function(node, []);
      case 'DecoratedStatement':
        return this.#decorated(node);
      case 'IfStatement':
        return this.#branches(node);
      case 'ForStatement':
      case 'WithStatement':
        return this.#binding(node);
      case 'ReturnStatement':
        return syntax('return', node, this.all(children));
      case 'RaiseStatement':
      case 'ContinueStatement':
      case 'BreakStatement':
        return syntax('exit', node, this.all(children));
      default:
        if (type.endsWith('ComprehensionExpression')) return this.#comprehension(children, node);
        return syntax('block', node, this.all(children));
    }
  }

  #one(nodes: Parsed[], place: Span): Syntax {
    const all = this.all(nodes);
    return all.length === 1 && all[0] ? all[0] : syntax('list', place, all);
  }

  #string(node: Parsed): Syntax {
    const [opening = '', marks = ''] = /^[a-z]*("""|'''|"|')/i.exec(this.text(node)) ?? [];
    return this.string(node, opening.length, marks.length);
  }

  #arguments(list: Parsed | undefined): Syntax[] {
    if (!list) return [];
    if (childOf(list, 'for')) return [this.#comprehension(list.children, list)];
    return splitAt(list.children, ',', '(', ')').flatMap((group) => {
      const [key, sign] = group;
      if (!key || sign?.type !== 'AssignOp') return this.all(group);
      const value = this.#one(group.slice(2), key);
      return [syntax('pair', { start: key.start, end: value.end }, [value], this.text(key))];
    });
  }

  #operation(node: Parsed): Syntax {
    const operands = operandsOf(node.children);
    const signs = node.children.filter((child) => !operands.includes(child));
    const sign = signs.map((child) => this.text(child)).join(' ');
    const parts = this.all(operands);
    if (parts.length === 2 && ['+', '%', '/'].includes(sign)) return joined(node, parts);
    return syntax(sign === 'or' || sign === 'and' ? 'choice' : 'operation', node, parts, sign);
  }

  #assignment(node: Parsed): Syntax {
    const sides = splitAt(node.children, 'AssignOp', 'UpdateOp');
    const sign = node.type === 'UpdateStatement' ? '+=' : '=';
    return sides
      .map((side) => this.#one(side, node))
      .reduceRight((value, target) => syntax('assign', node, [target, value], sign));
  }

  #imports(node: Parsed): Syntax {
    const dotted = (nodes: Parsed[] = []): string =>
      operandsOf(nodes)
        .map((name) => this.text(name))
        .join('.');
    const [origin, names = []] = splitAt(node.children, 'import');
    const from = dotted(origin);
    const imports = splitAt(names, ',').map((group) => {
      const [path, alias] = splitAt(group, 'as').map(dotted);
      const bound = alias ?? (from ? path : undefined);
      const name = bound ? syntax('name', node, [], bound) : undefined;
      return syntax('import', node, [name], [from, path].filter(Boolean).join('.'));
    });
    return syntax('block', node, imports);
  }

  #function(node: Parsed, decorators: Syntax[]): Syntax {
    const list = childOf(node, 'ParamList');
    const parameters = splitAt(list?.children ?? [], ',').flatMap((group) => {
      const [name, ...fallback] = operandsOf(group);
      const annotation = group.find(({ type }) => type === 'TypeDef');
      const type = annotation ? this.all(annotation.children) : [];
      const children = [...this.all(fallback), ...type];
      return name ? [syntax('pair', name, children, this.text(name))] : [];
    });
    const isLambda = node.type === 'LambdaExpression';
    const name = isLambda ? undefined : childOf(node, 'VariableName');
    const rest = node.children.filter((child) => child !== list && child !== name);
    const parts = [syntax('list', node, parameters), syntax('list', node, decorators)];
    const body = syntax(isLambda ? 'return' : 'block', node, this.all(rest));
    return syntax('function', node, [...parts, body], name && this.text(name));
  }

  #decorated(node: Parsed): Syntax {
    const decorators = node.children
      .filter(({ type }) => type === 'Decorator')
      .map((decorator) => {
        const path = /[\w.]+/.exec(this.text(decorator))?.[0];
        const values = this.#arguments(childOf(decorator, 'ArgList'));
        return syntax('call', decorator, [syntax('name', decorator, [], path), ...values]);
      });
    const definition = childOf(node, 'FunctionDefinition');
    if (definition) return this.#function(definition, decorators);
    const rest = node.children.filter(({ type }) => type !== 'Decorator');
    return syntax('block', node, [...decorators, ...this.all(rest)]);
  }

  #branches(node: Parsed): Syntax {
    const arms = splitAt(node.children, 'elif', 'else').map((arm) => this.all(arm));
    return arms.reduceRight(
      (otherwise, [test, ...body]) =>
        body.length === 0
          ? syntax('block', node, [test])
          : syntax('branch', node, [test, syntax('block', node, body), otherwise]),
      syntax('block', node),
    );
  }

  /** `for target in value` and `with value as target`. */
  #binding(node: Parsed): Syntax {
    const bodies = node.children.filter(({ type }) => type === 'Body');
    const head = node.children.filter(({ type }) => type !== 'Body');
    const bindings =
      node.type === 'ForStatement'
        ? [splitAt(head, 'in')]
        : splitAt(head, ',').map((item) => splitAt(item, 'as').reverse());
    const bound = bindings.map((sides) => this.#bound(sides, node));
    return syntax('block', node, [...bound, ...this.all(bodies)]);
  }

  #bound(sides: Parsed[][], place: Span): Syntax {
    const parts = sides.map((side) => this.#one(side, place));
    return parts.length === 2 ? syntax('assign', place, parts, '=') : syntax('block', place, parts);
  }

  #comprehension(nodes: Parsed[], place: Span): Syntax {
    const [result = [], ...clauses] = splitAt(nodes, 'for', 'if');
    const bound = clauses.map((clause) => this.#bound(splitAt(clause, 'in'), place));
    return syntax('choice', place, [syntax('block', place, bound), ...this.all(result)]);
  }
}

let grammar: Grammar | undefined;

export function parsePython(code: string): Syntax[] {
  const { parser } = require('@lezer/python') as typeof import('@lezer/python');
  grammar ??= {
    dialects: [dialectOf(parser)],
    longQuotes: [
      ['"""', '"""'],
      ["'''", "'''"],
    ],
    // An excerpt from inside a block parses as the body of a new one.
    openingOf: (text) => (/^([ \t]*)[^\s#]/m.exec(text)?.[1] ? 'if 1:\n' : ''),
  };
  const reader = new PythonReader(code);
  return parseTrees(grammar, withinGrammar(code)).map((root) => reader.read(root));
}
