import { InputError, messageOf } from '../../core/errors.ts';
import type { Run, RunSource } from '../../core/run.ts';
import { keyOf } from '../conversation/seen-messages.ts';
import { SpillStore } from '../spill-store.ts';
import { assembleSession } from './assemble-session.ts';
import type { Thread } from './thread.ts';

/** A thread, which makes a run only once the files of its subagents have been read. */
export interface PlacedThread {
  thread: Thread;
  source: RunSource;
  /** About how many bytes it took in the file. */
  size: number;
}

interface Node {
  key: string;
  source: RunSource;
  parent: string | undefined;
  children: Node[];
}

/** Joins each session with its subagents, in whatever order their files come. */
export class SessionIndex {
  readonly #store: SpillStore<Thread>;
  readonly #nodes: Node[] = [];
  /** By format and id. Copies of a session share its id, and stay runs of their own. */
  readonly #named = new Map<string, Node[]>();

  constructor(memoryBytes: number) {
    this.#store = new SpillStore(memoryBytes);
  }

  add({ thread, source, size }: PlacedThread): void {
    const nameOf = (id: string): string => `${source.format}\0${id}`;
    let node = thread.piece === undefined ? undefined : this.#named.get(nameOf(thread.id))?.[0];
    if (!node) {
      const parent = thread.parent === undefined ? undefined : nameOf(thread.parent);
      node = { key: String(this.#nodes.length), source, parent, children: [] };
      this.#nodes.push(node);
      for (const name of [thread.id, ...(thread.aliases ?? [])].map(nameOf)) {
        const named = this.#named.get(name) ?? [];
        // A resumed session also goes by its old id, but the old file has the better claim.
        if (name === nameOf(thread.id)) named.unshift(node);
        else named.push(node);
        this.#named.set(name, named.slice(0, MOST_COPIES));
      }
    }
    this.#store.add(node.key, thread, size);
  }

  *runs(): Generator<Run | InputError> {
    const roots = this.#nodes.filter((node) => {
      const copies = this.#named.get(node.parent ?? '')?.filter((other) => other !== node) ?? [];
      const nearness = ({ source }: Node): number => sharedStart(source.file, node.source.file);
      const [parent] = copies.sort((a, b) => nearness(b) - nearness(a));
      parent?.children.push(node);
      return !parent;
    });
    const left = new Set(this.#nodes);
    // Threads that name each other as parents have no root, and come last.
    for (const root of [...roots, ...this.#nodes]) {
      if (!left.delete(root)) continue;
      const family = [root];
      for (const { children } of family)
        for (const child of children) if (left.delete(child)) family.push(child);
      yield this.#runOf(family, root.source);
    }
  }

  close(): void {
    this.#store.close();
  }

  #runOf(family: Node[], source: RunSource): Run | InputError {
    try {
      const threads = family.flatMap(({ key }) => whole(this.#store.get(key)));
      return { ...assembleSession(threads), source };
    } catch (cause) {
      const reason = `a session cannot be read: ${messageOf(cause)}`;
      return new InputError({ ...source, reason, cause });
    }
  }
}

const MOST_COPIES = 16;

function whole(pieces: Thread[]): Thread[] {
  const [first] = pieces.sort((a, b) => (a.piece ?? 0) - (b.piece ?? 0));
  if (!first || pieces.length === 1) return pieces;
  // Pieces may overlap, as two snapshots of a task do.
  const seen = new Set<string>();
  const entries = pieces.flatMap((piece) => {
    const keys = piece.entries.map(({ time: _, ...entry }) => keyOf(JSON.stringify(entry)));
    const fresh = piece.entries.filter((_, at) => !seen.has(keys[at] ?? ''));
    for (const key of keys) seen.add(key);
    return fresh;
  });
  return [{ ...first, entries }];
}

function sharedStart(first: string, second: string): number {
  let length = 0;
  while (length < first.length && first[length] === second[length]) length++;
  return length;
}
