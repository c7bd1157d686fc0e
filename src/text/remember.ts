import { LRUCache } from 'lru-cache';

/** A pure function that remembers what it gave for the last `max` texts. */
export function remembering<T extends object>(
  max: number,
  make: (text: string) => T,
): (text: string) => T {
  const recent = new LRUCache<string, T>({ max });
  return (text) => {
    const known = recent.get(text);
    if (known) return known;
    // A slice keeps the whole string that it was cut from alive. This makes a copy.
    const copy = ` ${text}`.slice(1);
    const value = make(copy);
    recent.set(copy, value);
    return value;
  };
}
