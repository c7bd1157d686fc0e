import { groupBy } from './group-by.ts';

/** The first item with each key. */
export function distinctBy<T>(items: T[], keyOf: (item: T) => string): T[] {
  return [...groupBy(items, keyOf).values()].flatMap((same) => same.slice(0, 1));
}

/** Groups the items that share a key, directly or through others. An item with no key is left out. */
export class Linked<T> {
  readonly #parents = new Map<string, string>();
  readonly #items: { item: T; key: string }[] = [];

  add(item: T, [key, ...others]: string[]): void {
    if (key === undefined) return;
    this.#items.push({ item, key });
    const root = this.#rootOf(key);
    for (const other of others) {
      const joined = this.#rootOf(other);
      if (joined !== root) this.#parents.set(joined, root);
    }
  }

  /** Groups and their items are in the order of adding. */
  groups(): T[][] {
    const groups = groupBy(this.#items, ({ key }) => this.#rootOf(key));
    return [...groups.values()].map((group) => group.map(({ item }) => item));
  }

  #rootOf(key: string): string {
    const path: string[] = [];
    let root = key;
    for (let up = this.#parents.get(root); up !== undefined; up = this.#parents.get(root)) {
      path.push(root);
      root = up;
    }
    for (const passed of path) this.#parents.set(passed, root);
    return root;
  }
}
