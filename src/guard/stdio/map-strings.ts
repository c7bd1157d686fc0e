import type { Json } from '../../core/step.ts';

/** Where a string stands: under which key, of which object. */
export interface Place {
  key?: string;
  parent?: { [key: string]: Json };
}

/** A copy of the value with each string changed, in document order. */
export function mapStrings(
  value: Json,
  change: (text: string, place: Place) => string,
  place: Place = {},
): Json {
  if (typeof value === 'string') return change(value, place);
  if (Array.isArray(value)) return value.map((item) => mapStrings(item, change, place));
  if (typeof value !== 'object' || value === null) return value;
  return Object.fromEntries(
    Object.entries(value).map(([key, item]) => [
      key,
      mapStrings(item, change, { key, parent: value }),
    ]),
  );
}
