import type { Json } from '../../core/step.ts';
import { type Fields, isFields, setField } from './fields.ts';

const MOST_SEGMENTS = 12;

/** The attributes under `prefix.N.`, one object for each N, in the order of N. Gaps are allowed. */
export function indexed(attributes: Fields, prefix: string): { index: number; fields: Fields }[] {
  const rows = new Map<number, Fields>();
  for (const key in attributes) {
    if (!key.startsWith(prefix) || key[prefix.length] !== '.') continue;
    const [position = '', ...path] = key.slice(prefix.length + 1).split('.', MOST_SEGMENTS);
    if (!/^\d+$/.test(position) || path.length === 0) continue;
    const fields = rows.get(Number(position)) ?? {};
    rows.set(Number(position), fields);
    setField(fields, path.join('.'), attributes[key] ?? null);
  }
  return [...rows].sort(([a], [b]) => a - b).map(([index, fields]) => ({ index, fields }));
}

export function rowsUnder(attributes: Fields, prefix: string): Fields[] {
  return indexed(attributes, prefix).map(({ fields }) => fields);
}

export function hasKeyUnder(attributes: Fields, ...prefixes: string[]): boolean {
  for (const key in attributes) if (prefixes.some((prefix) => key.startsWith(prefix))) return true;
  return false;
}

/** The value of the only field of an object, if that field has one of these names. */
export function unwrapped(value: Json | undefined, ...names: string[]): Json | undefined {
  const [key, ...others] = isFields(value) ? Object.keys(value) : [];
  return isFields(value) && key !== undefined && others.length === 0 && names.includes(key)
    ? value[key]
    : undefined;
}
