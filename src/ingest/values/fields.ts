import type { Json } from '../../core/step.ts';

export type Fields = { [key: string]: Json };
export type Value = Json | undefined;

export function isFields(value: Value): value is Fields {
  return typeof value === 'object' && value !== null && !Array.isArray(value);
}

export function fieldsOf(value: Value): Fields {
  return isFields(value) ? value : {};
}

export function listOf(value: Value): Json[] {
  return Array.isArray(value) ? value : [];
}

/** The objects in a list. */
export function rowsOf(value: Value): Fields[] {
  return listOf(value).filter(isFields);
}

/** The first value that can serve as a name or an id, trimmed. */
export function nameOf(...values: Value[]): string | undefined {
  for (const value of values) {
    const name = typeof value === 'string' || typeof value === 'number' ? `${value}`.trim() : '';
    if (name) return name;
  }
  return undefined;
}

/** A finite number, from a number, its digits or a flag. Else 0. */
export function numberOf(value: Value): number {
  const number = typeof value === 'object' ? 0 : Number(value);
  return Number.isFinite(number) ? number : 0;
}

/** Text as it is, and anything else as JSON. */
export function asText(value: Value): string {
  if (value === undefined || value === null) return '';
  return typeof value === 'string' ? value : JSON.stringify(value);
}

/** The texts in a value, without its keys. */
export function textsIn(value: Value): string[] {
  if (typeof value === 'string') return [value];
  return typeof value === 'object' && value !== null ? Object.values(value).flatMap(textsIn) : [];
}

/** Sets a key that comes from a trace, where `__proto__` is a key like any other. */
export function setField(fields: Fields, key: string, value: Json): void {
  if (key !== '__proto__') fields[key] = value;
  else
    Object.defineProperty(fields, key, {
      value,
      enumerable: true,
      writable: true,
      configurable: true,
    });
}
