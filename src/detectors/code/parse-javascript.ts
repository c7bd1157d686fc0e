import { createRequire } from 'node:module';
import {
  childOf,
  dialectOf,
  type Grammar,
  operandsOf,
  type Parsed,
  parseTrees,
} from './parse-tree.ts';
import { joined, type Syntax, syntax } from './syntax.ts';
import { TreeReader } from './tree-reader.ts';

const require = createRequire(import.meta.url);

class JavaScriptReader extends TreeReader {
  read(node: Parsed): Syntax {
    const { type, children } = node;
    switch (type) {
      case 'VariableName':
      case 'VariableDefinition':
      case 'this':
        return syntax('name', node, [], this.text(node));
      case 'Number':
      case 'BooleanLiteral':
      case 'null':
        return syntax('constant', node, [], this.text(node));
      case 'String':
      case 'TemplateString':
        return this.string(node, 1, 1);
      case 'TaggedTemplateExpression': {
        // The tag gets the values apart from the text, which is how it makes them safe.
        const [tag, template] = this.all(children);
        return syntax('block', node, [tag, ...(template?.children ?? [])]);
      }
      case 'MemberExpression':
        return this.#member(node);
      case 'CallExpression':
      case 'NewExpression':
        return syntax('call', node, [
          ...this.all(children).slice(0, 1),
          ...this.all(childOf(node, 'ArgList')?.children ?? []),
        ]);
      case 'ArgList':
        return syntax('block', node);
      case 'BinaryExpression':
      case 'UnaryExpression':
        return this.#operation(node);
      case 'ConditionalExpression': {
        const [test, ...options] = this.all(children);
        return syntax('choice', node, [syntax('operation', node, [test]), ...options]);
      }
      case 'ParenthesizedExpression':
      case 'AwaitExpression':
      case 'PostfixExpression':
      case 'ExpressionStatement':
      case 'JSXEscape': {
        const all = this.all(children);
        return all.length === 1 && all[0] ? all[0] : syntax('choice', node, all);
      }
      case 'ArrayExpression':
      case 'ArrayPattern':
        return syntax('list', node, this.all(children));
      case 'ObjectExpression':
      case 'ObjectPattern':
        return syntax('record', node, this.all(children));
      case 'Property':
      case 'PatternProperty':
      case 'JSXAttribute':
        return childOf(node, 'ParamList') ? this.#function(node) : this.#property(node);
      case 'LabeledStatement': {
        // In an excerpt of an object, a property parses as a label.
        const [label, ...rest] = children;
        const values = this.all(rest).flatMap((value) =>
          value.kind === 'choice' || value.kind === 'block' ? value.children : [value],
        );
        return syntax('pair', node, values, label && this.text(label));
      }
      case 'AssignmentExpression':
        return syntax('assign', node, this.all(children), childOf(node, 'Equals') ? '=' : '+=');
      case 'VariableDeclaration':
      case 'ForOfSpec':
      case 'ForInSpec':
        return this.#declarations(node);
      case 'ImportDeclaration':
        return this.#imports(node);
      case 'FunctionDeclaration':
      case 'FunctionExpression':
      case 'ArrowFunction':
      case 'MethodDeclaration':
        return this.#function(node);
      case 'IfStatement': {
        const [test, ...arms] = this.all(children);
        return syntax('branch', node, [test, ...arms.map((arm) => syntax('block', arm, [arm]))]);
      }
      case 'ReturnStatement':
        return syntax('return', node, this.all(children));
      case 'ThrowStatement':
      case 'ContinueStatement':
      case 'BreakStatement':
        return syntax('exit', node, this.all(children));
      default:
        return syntax('block', node, this.all(children));
    }
  }

  #member(node: Parsed): Syntax {
    const [object, key] = this.all(node.children);
    const property = childOf(node, 'PropertyName') ?? childOf(node, 'PrivatePropertyName');
    if (property) return syntax('member', node, [object], this.text(property));
    if (key?.kind === 'string') return syntax('member', node, [object], key.text);
    return syntax('index', node, [object, key]);
  }

  #operation(node: Parsed): Syntax {
    const operands = operandsOf(node.children);
    const token = node.children.find((child) => !operands.includes(child));
    const sign = token ? this.text(token) : '';
    const parts = this.all(operands);
    if (parts.length === 2 && sign === '+') return joined(node, parts);
    if ((sign === 'as' || sign === 'satisfies') && parts[0]) return parts[0];
    if (sign === '||' || sign === '??') return syntax('choice', node, parts, 'or');
    if (sign === '&&') return syntax('choice', node, parts, 'and');
    return syntax('operation', node, parts, sign === '!' ? 'not' : sign);
  }

  #property(node: Parsed): Syntax {
    const [key, ...rest] = operandsOf(node.children);
    if (!key || childOf(node, 'Spread')) return syntax('choice', node, this.all(node.children));
    const name = this.text(key).replace(/^["']|["']$/g, '');
    const hasValue = childOf(node, ':') || node.type === 'JSXAttribute';
    const values = hasValue ? this.all(rest) : [syntax('name', key, [], name), ...this.all(rest)];
    const [value] = values;
    if (value?.kind === 'function') value.text ||= name;
    return syntax('pair', node, values, name);
  }

  #declarations(node: Parsed): Syntax {
    const found: Syntax[] = [];
    let assigning = false;
    for (const child of node.children) {
      assigning ||= ['Equals', 'of', 'in'].includes(child.type);
      const [value] = this.all([child]);
      if (!value) continue;
      const target = assigning ? found.pop() : undefined;
      if (target?.kind === 'name' && value.kind === 'function') value.text = target.text;
      found.push(target ? syntax('assign', node, [target, value], '=') : value);
      assigning = false;
    }
    return syntax('block', node, found);
  }

  #imports(node: Parsed): Syntax {
    const [module] = this.all(node.children.filter(({ type }) => type === 'String'));
    const path = module?.text.replace(/^node:/, '') ?? '';
    const imports = node.children
      .filter(({ type }) => type === 'VariableDefinition')
      .map((name) => syntax('import', node, [this.read(name)], path));
    let original: Parsed | undefined;
    for (const name of childOf(node, 'ImportGroup')?.children ?? []) {
      if (name.type === 'VariableName') original = name;
      if (name.type !== 'VariableDefinition') continue;
      const member = this.text(original ?? name);
      imports.push(syntax('import', node, [this.read(name)], `${path}.${member}`));
      original = undefined;
    }
    return syntax('block', node, imports);
  }

  #function(node: Parsed): Syntax {
    const list = childOf(node, 'ParamList');
    const name = childOf(node, 'VariableDefinition') ?? childOf(node, 'PropertyDefinition');
    const parameters: Syntax[] = [];
    const unpacked: Syntax[] = [];
    let previous = '';
    for (const child of list?.children ?? []) {
      const [value] = this.all([child]);
      if (value && previous === 'Equals') parameters.at(-1)?.children.push(value);
      else if (value) {
        // A pattern is a parameter with no name of its own, taken apart at the start of the body.
        const text = value.kind === 'name' ? value.text : `#${value.start}`;
        parameters.push(syntax('pair', value, [], text));
        const whole = syntax('name', value, [], text);
        if (value.kind !== 'name') unpacked.push(syntax('assign', value, [value, whole], '='));
      }
      previous = child.type;
    }
    const rest = this.all(node.children.filter((child) => child !== list && child !== name));
    const body = childOf(node, 'Block') ? rest : [syntax('return', node, rest)];
    const parts = [syntax('list', node, parameters), syntax('list', node)];
    const block = syntax('block', node, [...unpacked, ...body]);
    return syntax('function', node, [...parts, block], name && this.text(name));
  }
}

let grammar: Grammar | undefined;

/** Reads JavaScript and TypeScript, with or without JSX. */
export function parseJavaScript(code: string): Syntax[] {
  const { parser } = require('@lezer/javascript') as typeof import('@lezer/javascript');
  grammar ??= {
    dialects: ['jsx', 'ts', 'ts jsx'].map((dialect) => dialectOf(parser.configure({ dialect }))),
    longQuotes: [
      ['`', '`'],
      ['/*', '*/'],
    ],
  };
  // A line of three dots stands for code that was left out.
  const source = code.replace(/^([ \t]*)\.\.\.(?=[ \t\r]*$)/gm, '$1   ');
  const reader = new JavaScriptReader(code);
  return parseTrees(grammar, source).map((root) => reader.read(root));
}
