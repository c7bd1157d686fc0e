import type { Spec } from '../core/spec.ts';
import type { Masker } from '../text/secrets/masker.ts';

const names = new Set(['name', 'aliases', 'agent', 'tools', 'talksTo']);

/** What a recording declares of itself, with the secrets of its run masked. */
export function maskSpec(spec: Spec, masker: Masker): Spec {
  return JSON.parse(JSON.stringify(spec), (key, value: unknown) => {
    const mask = (item: unknown): unknown =>
      typeof item === 'string' ? (names.has(key) ? masker.name : masker.mask)(item) : item;
    if (Array.isArray(value)) return value.map(mask);
    // An item of a list is masked with its list, whose key says what it is.
    return /^\d+$/.test(key) ? value : mask(value);
  });
}
