import type { Span } from './span.ts';

/** Shorter span ids are not unique across traces. */
export const UNIQUE_ID_LENGTH = 16;

/** Finds parents that are in another trace. Ids are kept as numbers: an export has millions. */
export class SpanIds<Trace> {
  readonly #ids = new Map<Trace, { own: number[]; parents: number[] }>();

  add(trace: Trace, { spanId, parentId }: Span): void {
    const ids = this.#ids.get(trace) ?? { own: [], parents: [] };
    this.#ids.set(trace, ids);
    ids.own.push(hashOf(spanId));
    const parent = parentId === undefined ? undefined : hashOf(parentId);
    if (parent !== undefined && parent !== ids.parents.at(-1)) ids.parents.push(parent);
  }

  /** Pairs of a trace and the only other one that holds a parent which it lacks. */
  linksAcross(): [child: Trace, parent: Trace][] {
    const wanted = new Map<number, { children: Trace[]; holders: Set<Trace> }>();
    for (const [trace, { own, parents }] of this.#ids) {
      const present = new Set(own);
      for (const parent of new Set(parents)) {
        if (present.has(parent)) continue;
        const entry = wanted.get(parent) ?? { children: [], holders: new Set() };
        entry.children.push(trace);
        wanted.set(parent, entry);
      }
    }
    for (const [trace, { own }] of this.#ids)
      for (const id of own) wanted.get(id)?.holders.add(trace);
    return [...wanted.values()].flatMap(({ children, holders: [holder, ...others] }) =>
      holder === undefined || others.length > 0
        ? []
        : children.map((child): [Trace, Trace] => [child, holder]),
    );
  }
}

/** 53 bits, from two rounds of multiply and mix. */
function hashOf(id: string): number {
  let [low, high] = [0x811c9dc5, 0x9e3779b9];
  for (let at = 0; at < id.length; at++) {
    low = Math.imul(low ^ id.charCodeAt(at), 0x01000193);
    high = Math.imul(high ^ (high >>> 15) ^ id.charCodeAt(at), 0x85ebca6b);
  }
  return (high >>> 11) * 2 ** 32 + (low >>> 0);
}
