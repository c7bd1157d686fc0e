import { types } from 'node:util';

/** Reading one of these would use it up, take time, or is impossible. */
function isOpaque(value: object): boolean {
  return (
    value instanceof Blob ||
    value instanceof WeakRef ||
    types.isWeakMap(value) ||
    types.isWeakSet(value) ||
    Symbol.asyncIterator in value ||
    ['then', 'next'].some((method) => typeof Reflect.get(value, method) === 'function')
  );
}

/** An object where the keys allow, since an argument's name tells its role. */
function fromEntries(entries: [unknown, unknown][]): unknown {
  const byKey = new Map<string, unknown[]>();
  for (const [key, item] of entries) {
    if (typeof key !== 'string') return entries;
    const items = byKey.get(key) ?? [];
    byKey.set(key, items);
    items.push(item);
  }
  return Object.fromEntries([...byKey].map(([key, all]) => [key, all.length > 1 ? all : all[0]]));
}

/** A class shows its private fields through getters. */
function fieldsOf(instance: object): [string, unknown][] {
  const keys = new Set(Object.getOwnPropertyNames(instance));
  let type = Object.getPrototypeOf(instance);
  for (; type && Object.getPrototypeOf(type); type = Object.getPrototypeOf(type)) {
    for (const [key, { get }] of Object.entries(Object.getOwnPropertyDescriptors(type))) {
      if (get) keys.add(key);
    }
  }
  if (types.isNativeError(instance)) keys.delete('stack');
  return [...keys].map((key) => [key, Reflect.get(instance, key)]);
}

/** One level of an object, as something that JSON keeps. Undefined if it cannot be read. */
function open(value: object): unknown {
  if (Array.isArray(value)) return value;
  if (ArrayBuffer.isView(value) && value.byteLength !== Reflect.get(value, 'length')) {
    if (!types.isDataView(value)) return [...(value as Float64Array)];
  }
  if (ArrayBuffer.isView(value) || types.isAnyArrayBuffer(value)) {
    return new TextDecoder().decode(value as Uint8Array);
  }
  if (types.isBoxedPrimitive(value) || types.isRegExp(value)) return String(value.valueOf());
  if (isOpaque(value)) return undefined;
  if (Symbol.iterator in value) {
    const items = [...(value as Iterable<unknown>)];
    const hasPairs = 'get' in value && items.every((one) => Array.isArray(one) && one.length === 2);
    return hasPairs ? fromEntries(items as [unknown, unknown][]) : items;
  }
  const type = Object.getPrototypeOf(value);
  if (!type || !Object.getPrototypeOf(type)) return value;
  const fields = fieldsOf(value);
  return fields.length > 0 ? Object.fromEntries(fields) : undefined;
}

/**
 * JSON text with all that the value holds. `JSON.stringify` would empty a `Map`, a `Set` or a
 * `URLSearchParams`, and spell bytes as numbers. `unread` names the classes that stay closed.
 */
export function toJson(value: unknown): { json: string; unread: string[] } {
  const unread = new Set<string>();
  // The same object must open to the same one, or a cycle through it would not be noticed.
  const opened = new Map<object, unknown>();
  function replace(this: Record<string, unknown>, key: string, given: unknown): unknown {
    const item = Buffer.isBuffer(this[key]) ? this[key] : given;
    if (typeof item === 'bigint') return String(item);
    if (typeof item === 'number') return Number.isFinite(item) ? item : String(item);
    if (typeof item === 'symbol') return item.description;
    if (typeof item !== 'object' || item === null) return item;
    if (!opened.has(item)) opened.set(item, open(item));
    if (opened.get(item) === undefined) unread.add(item.constructor?.name || 'object');
    return opened.get(item) ?? null;
  }
  return { json: JSON.stringify(value, replace) ?? 'null', unread: [...unread] };
}
