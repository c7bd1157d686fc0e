import { nodesOf, type Syntax } from './syntax.ts';

const importers = /^(?:require|__import__|importlib\.import_module)$/;
const globalObject = /^(?:window|globalThis|global|builtins|__builtins__)\./;
const maxNameLength = 300;

/** A syntax tree, with its names resolved through its imports. */
export class Program {
  readonly root: Syntax;
  readonly nodes: Syntax[];
  readonly #aliases = new Map<string, string>();
  readonly #modules = new Set<string>();
  readonly #names = new Map<Syntax, string>();

  constructor(root: Syntax) {
    this.root = root;
    this.nodes = nodesOf(root);
    for (const { kind, text, children } of this.nodes) {
      const [target, value] = children;
      if (kind === 'import') {
        for (const part of text.split('.')) this.#modules.add(part);
        if (target) this.#aliases.set(target.text, text);
      } else if (kind === 'assign' && target && value && this.#isImported(value)) {
        this.#alias(target, this.#resolve(value));
      }
    }
    this.#names.clear();
  }

  /** Whether an import has this word in its path. */
  imports(word: string): boolean {
    return this.#modules.has(word);
  }

  /** The full dotted name, such as `os.path.join`. What a call returns reads `name()`. */
  nameOf(node: Syntax | undefined): string {
    if (!node) return '';
    const name = this.#names.get(node) ?? this.#resolve(node).slice(-maxNameLength);
    this.#names.set(node, name);
    return name;
  }

  #resolve({ kind, text, children: [first, second] }: Syntax): string {
    if (kind === 'name') return this.#aliases.get(text) ?? text;
    if (kind === 'member') return `${this.nameOf(first)}.${text}`.replace(globalObject, '');
    if (kind !== 'call') return '';
    const callee = this.nameOf(first);
    if (second?.kind === 'string' && importers.test(callee)) {
      return second.text.replace(/^node:/, '');
    }
    if (/^(?:util\.)?promisify$/.test(callee)) return this.nameOf(second);
    return `${callee}()`;
  }

  #isImported({ kind, children: [first] }: Syntax): boolean {
    if (kind === 'member') return first !== undefined && this.#isImported(first);
    if (kind !== 'call') return false;
    const callee = this.nameOf(first);
    return importers.test(callee) || callee.endsWith('promisify');
  }

  #alias(target: Syntax, path: string): void {
    if (target.kind === 'name') this.#aliases.set(target.text, path);
    if (target.kind !== 'record') return;
    for (const { text, children } of target.children) {
      if (children[0]) this.#alias(children[0], `${path}.${text}`);
    }
  }
}
