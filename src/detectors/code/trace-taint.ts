import type { Program } from './program.ts';
import { namedIn, nodesOf, positionalOf, type Syntax } from './syntax.ts';
import { endangers, hostPartOf, type TaintRules } from './taint-rules.ts';
import { merged, Scope, type Taint, trailing, validatedBy } from './taint-scope.ts';
import { type Check, flows, type Weakness, weaknessAt } from './weakness.ts';

/** What a function does with its parameters. It is worked out once, however often it is called. */
interface Summary {
  parameters: Syntax[];
  returns: Taint;
}

const maxSinksAParameter = 8;
const maxCallDepth = 12;
const harmlessMember =
  /^(?:length|size|status(?:_code)?|ok|count|index(?:Of)?|find|is[a-z]+|includes|(?:starts|ends)[wW]ith)$/;
const collectors = /^(?:append|extend|insert|add|update|push|unshift)$/;
const takesCallback = /^(?:then|forEach|map|on)$/;
const stops = /^(?:(?:sys\.|process\.)?exit|(?:flask\.)?abort)$/;

/** `a.b.c`, where the expression is no more than that. */
function pathOf({ kind, text, children: [object] }: Syntax): string | undefined {
  if (kind === 'name') return text;
  const owner = kind === 'member' && object ? pathOf(object) : undefined;
  return owner && `${owner}.${text}`;
}

class Tracer {
  readonly found = new Map<Syntax, Weakness>();
  readonly #program: Program;
  readonly #rules: TaintRules;
  readonly #module = new Scope();
  readonly #functions = new Map<string, Syntax>();
  readonly #enclosing = new Map<Syntax, Scope>();
  readonly #summaries = new Map<Syntax, Summary>();
  readonly #sinks = new Map<Syntax, Map<Syntax, Check>>();
  readonly #taints = new Map<Syntax, Taint>();
  #callDepth = 0;

  constructor(program: Program, rules: TaintRules) {
    this.#program = program;
    this.#rules = rules;
    const functions = program.nodes.filter(({ kind }) => kind === 'function');
    for (const definition of functions) this.#functions.set(definition.text, definition);
    this.#visit(program.root, this.#module);
    for (const definition of functions) this.#summarise(definition);
  }

  #visit(node: Syntax, scope: Scope): Taint {
    let taint = this.#evaluate(node, scope);
    if (node.kind === 'name' || node.kind === 'member' || node.kind === 'call') {
      const name = this.#program.nameOf(node);
      const sender = this.#rules.sources.find(([source]) => source.test(name))?.[1];
      if (sender) taint = [{ node, sender }];
    }
    if (taint.length > 0) this.#taints.set(node, taint);
    for (const { check, value } of this.#rules.sinksOf(node, this.#program)) {
      const reaching = this.#taintOf(value);
      const kept = check === flows.url ? reaching.filter((origin) => !origin.trailing) : reaching;
      this.#reach(node, check, kept);
    }
    return taint;
  }

  #taintOf(node: Syntax | undefined): Taint {
    return (node && this.#taints.get(node)) ?? [];
  }

  #evaluate(node: Syntax, scope: Scope): Taint {
    const { kind, text, children } = node;
    if (kind === 'name') return scope.get(text) ?? [];
    if (kind === 'branch') return this.#branch(node, scope);
    if (kind === 'function') {
      this.#enclosing.set(node, scope);
      return [];
    }
    const taints = children.map((child) => this.#visit(child, scope));
    const [first, second] = children;
    switch (kind) {
      case 'member':
        return harmlessMember.test(text) ? [] : (scope.get(pathOf(node) ?? '') ?? taints[0] ?? []);
      case 'index':
        return taints[0] ?? [];
      case 'call':
        return this.#call(node, scope);
      case 'assign':
        if (first && second) this.#assign(first, second, scope, text === '+=');
        return taints[1] ?? [];
      case 'return':
      case 'exit':
        if (kind === 'return') scope.returns.push(merged(taints));
        scope.ended = true;
        return [];
      case 'concat': {
        const host = hostPartOf(node);
        const placed = children.map((part) =>
          this.#taintOf(part).map((origin) => (part === host ? origin : trailing(origin))),
        );
        return merged(placed);
      }
      case 'block':
      case 'operation':
        return [];
      default:
        return merged(taints);
    }
  }

  #assign(target: Syntax, value: Syntax, scope: Scope, adds: boolean): void {
    const { kind, children } = target;
    const paired = value.kind === 'list' && value.children.length === children.length;
    if (kind === 'list' || kind === 'record' || kind === 'pair') {
      for (const [at, part] of children.entries()) {
        this.#assign(part, (kind === 'list' && paired && value.children[at]) || value, scope, adds);
      }
    } else if (kind === 'index' && children[0]) {
      this.#assign(children[0], value, scope, true);
    } else {
      const path = pathOf(target);
      if (!path) return;
      const taint = merged([this.#taintOf(value), adds ? (scope.get(path) ?? []) : []]);
      scope.own.set(path, taint);
      // Other methods of the object read its fields too.
      const outside = taint.filter(({ sender }) => sender !== 'caller');
      if (/^(?:self|this)\./.test(path) && outside.length > 0) this.#module.own.set(path, outside);
    }
  }

  #branch({ children: [test, ...blocks] }: Syntax, scope: Scope): Taint {
    if (!test) return [];
    this.#visit(test, scope);
    const arms = [true, false].map((outcome, at) => {
      const arm = new Scope(scope);
      for (const checked of validatedBy(test, outcome).flatMap((part) => nodesOf(part))) {
        const path = pathOf(checked);
        if (path && this.#taints.has(checked)) arm.own.set(path, []);
      }
      if (blocks[at]) this.#visit(blocks[at], arm);
      return arm;
    });
    scope.join(arms);
    return [];
  }

  #call(node: Syntax, scope: Scope): Taint {
    const [callee, ...args] = node.children;
    if (!callee) return [];
    const name = this.#program.nameOf(callee);
    const receiver = callee.kind === 'member' ? callee.children[0] : undefined;
    const isLocal = callee.kind === 'name' || /^(?:self|this)$/.test(receiver?.text ?? '');
    const definition = isLocal ? this.#functions.get(callee.text) : undefined;
    if (definition) return this.#apply(definition, node);
    if (stops.test(name)) scope.ended = true;
    if (receiver && collectors.test(callee.text)) {
      for (const value of args) this.#assign(receiver, value, scope, true);
    }
    const callback = args.at(-1);
    if (callback?.kind === 'function') {
      const asked: Taint = callee.text === 'question' ? [{ node: callee, sender: 'user' }] : [];
      const given = takesCallback.test(callee.text) ? this.#taintOf(receiver) : asked;
      if (given.length > 0) return this.#enter(callback, (_, at) => (at === 0 ? given : []));
    }
    if (/^(?:int|float)$/.test(namedIn(node, 'type')?.text ?? '')) return [];
    const carried = this.#rules.carriers.test(name) ? args : [];
    return merged([callee, ...carried].map((part) => this.#taintOf(part)));
  }

  #apply(definition: Syntax, call: Syntax): Taint {
    const args = positionalOf(call);
    return this.#enter(definition, ({ text }, at) =>
      this.#taintOf(namedIn(call, text) ?? args[at]),
    );
  }

  /** Hands a function the taint of its arguments, and gives that of its result. */
  #enter(definition: Syntax, given: (parameter: Syntax, at: number) => Taint): Taint {
    if (this.#callDepth >= maxCallDepth) return [];
    const { parameters, returns } = this.#summarise(definition);
    const passed = new Map(parameters.map((parameter, at) => [parameter, given(parameter, at)]));
    for (const [parameter, taint] of passed) {
      for (const [sink, check] of this.#sinks.get(parameter) ?? []) this.#reach(sink, check, taint);
    }
    return merged(
      returns.map((origin) => (origin.sender === 'caller' && passed.get(origin.node)) || [origin]),
    );
  }

  #summarise(definition: Syntax): Summary {
    const known = this.#summaries.get(definition);
    if (known) return known;
    const [list, , body] = definition.children;
    const parameters = (list?.children ?? []).filter(({ text }) => !/^(?:self|cls)$/.test(text));
    const summary: Summary = { parameters, returns: [] };
    this.#summaries.set(definition, summary);
    const scope = new Scope(this.#enclosing.get(definition) ?? this.#module, []);
    const requested = new Set(this.#rules.requestParameters?.(definition));
    for (const node of parameters) {
      scope.own.set(node.text, [{ node, sender: requested.has(node) ? 'request' : 'caller' }]);
    }
    this.#callDepth++;
    if (body) this.#visit(body, scope);
    this.#callDepth--;
    summary.returns = merged(scope.returns);
    return summary;
  }

  #reach(sink: Syntax, check: Check, taint: Taint): void {
    for (const { node, sender } of taint) {
      if (sender === 'caller') {
        const sinks = this.#sinks.get(node) ?? new Map<Syntax, Check>();
        if (sinks.size < maxSinksAParameter) this.#sinks.set(node, sinks.set(sink, check));
      } else if (endangers(sender, check) && !this.found.has(sink)) {
        const source = { start: node.start, end: node.end };
        this.found.set(sink, { ...weaknessAt(sink, check), source });
      }
    }
  }
}

/** Follows outside input through variables, branches and the code's own functions to its sinks. */
export function traceTaint(program: Program, rules: TaintRules): Weakness[] {
  return [...new Tracer(program, rules).found.values()];
}
