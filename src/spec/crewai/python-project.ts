import { unknownTools } from '../../text/names/tool-list.ts';
import {
  callsTo,
  isReference,
  type PythonModule,
  type Reference,
  type Value,
} from './python-module.ts';
import { stockTools } from './stock-tools.ts';

const maxHops = 16;

/** Follows names across a project's Python files, by name alone: imports are not resolved. */
export class PythonProject {
  readonly modules: PythonModule[];

  constructor(modules: PythonModule[]) {
    this.modules = modules;
  }

  /** The one thing that a value comes to, or undefined where it may be several. */
  resolve(value: Value, hops = 0): Value {
    if (!isReference(value) || value.key !== undefined) return value;
    const bound = value.path.at(-1) === 'dedent' ? value.call?.values : this.#boundTo(value);
    if (!bound) return value;
    return bound.length === 1 && hops < maxHops ? this.resolve(bound[0], hops + 1) : undefined;
  }

  text(value: Value): string | undefined {
    const resolved = this.resolve(value);
    return typeof resolved === 'string' ? resolved : undefined;
  }

  /** The names under which these tools are called, with `{unknown}` for any that cannot be told. */
  toolNames(value: Value, seen = new Set<Value>()): string[] {
    if (value === null || seen.has(value)) return [];
    if (value !== undefined) seen.add(value);
    if (Array.isArray(value)) return value.flatMap((item) => this.toolNames(item, seen));
    if (!isReference(value) || value.key !== undefined) return [unknownTools];
    const name = value.path.at(-1) ?? '';
    const declared = this.#declaredTools(name, value.module);
    const bound = declared.length > 0 ? undefined : this.#boundTo(value);
    if (bound) return this.toolNames(bound, seen);
    const given = this.text(value.call?.keywords.get('name'));
    if (given) return [given];
    if (declared.length > 0) return declared;
    const stock = stockTools.get(name);
    if (stock) return [stock];
    return /^[A-Z]\w*Tool$/.test(name) ? [name, unknownTools] : [unknownTools];
  }

  /** The tools that a setting names: a class, a function, or `custom:` and a file in tools/. */
  namedTools(setting: unknown): string[] {
    const [module] = this.modules;
    if (typeof setting !== 'string') return [unknownTools];
    if (setting.startsWith('custom:')) {
      const file = this.modules.find(({ path }) => path.endsWith(`/tools/${setting.slice(7)}.py`));
      const classes = [...(file?.classNames.keys() ?? [])];
      const names = file ? classes.flatMap((name) => this.#declaredTools(name, file)) : [];
      return names.length > 0 ? names : [unknownTools];
    }
    const path = setting.split(/[.:]/);
    const stock = stockTools.get(path.at(-1) ?? '');
    const names = module ? this.toolNames({ path, module, scope: '' }) : [stock ?? unknownTools];
    return names.includes(unknownTools) ? [setting, unknownTools] : names;
  }

  /** The modules that may define a name: the one that uses it if it does, else all that do. */
  #definers(from: PythonModule, defines: (module: PythonModule) => boolean): PythonModule[] {
    return defines(from) ? [from] : this.modules.filter(defines);
  }

  #boundTo({ path, module, scope }: Reference): Value[] | undefined {
    const name = path.at(-1) ?? '';
    const local = path.length === 1 ? module.bindings.get(`${scope}.${name}`) : undefined;
    if (path.length === 1 && module.parameters.get(scope)?.includes(name)) {
      return [...this.#passedAs(name, scope, module), ...(local ?? [])];
    }
    if (local) return local;
    // An attribute of some other object, such as `adapter.tools`, is not the variable of that name.
    const isOwn = path.length === 1 || (path.length === 2 && path[0] === 'self');
    const definers = this.#definers(
      module,
      (one) => one.bindings.has(name) && (isOwn || one.decorators.has(name)),
    );
    return definers.length > 0
      ? definers.flatMap((one) => one.bindings.get(name) ?? [])
      : undefined;
  }

  /** What a function's callers pass for one of its parameters. */
  #passedAs(parameter: string, callee: string, module: PythonModule): Value[] {
    const position =
      module.parameters
        .get(callee)
        ?.filter((name) => name !== 'self')
        .indexOf(parameter) ?? -1;
    const passed = this.modules
      .flatMap((one) => callsTo(one, callee))
      .map(({ reference: { call } }) => call?.keywords.get(parameter) ?? call?.values[position]);
    return passed.length > 0 ? passed : [undefined];
  }

  /** The names of a tool class, or of a function under `@tool`. */
  #declaredTools(name: string, from: PythonModule): string[] {
    const decoratorIn = (module: PythonModule): Reference | undefined => {
      // A crew's own `@tool` methods are factories: what they return is the tool.
      if (module.parameters.get(name)?.includes('self') && module.decorators.has('crew'))
        return undefined;
      return module.decorators.get(name)?.find(({ path }) => path.at(-1) === 'tool');
    };
    const defines = (module: PythonModule): boolean =>
      module.classNames.has(name) || decoratorIn(module) !== undefined;
    return this.#definers(from, defines).map((module) => {
      if (!module.classNames.has(name)) {
        const [given = name] = decoratorIn(module)?.call?.values ?? [];
        return this.text(given) ?? unknownTools;
      }
      const value = module.classNames.get(name);
      const field = isReference(value) ? value.call : undefined;
      return (
        this.text(field ? (field.keywords.get('default') ?? field.values[0]) : value) ??
        unknownTools
      );
    });
  }
}
