import type { Json } from '../../core/step.ts';
import { decodeValue } from '../values/decode-value.ts';
import {
  asText,
  type Fields,
  fieldsOf,
  isFields,
  nameOf,
  numberOf,
  rowsOf,
  setField,
  type Value,
} from '../values/fields.ts';

/** An OpenTelemetry id in lower-case hex, from hex, `0x` hex, base64 or a decimal integer. */
export function idOf(value: Value, bytes: 8 | 16, radix: 10 | 16 = 16): string | undefined {
  const id = nameOf(value)?.replace(/^0x/, '');
  if (id === undefined || /^(?:0+|A+=+|None|null)$/.test(id)) return undefined;
  if (radix === 10 && /^\d{1,40}$/.test(id))
    return BigInt(id)
      .toString(16)
      .padStart(2 * bytes, '0');
  if (id.length === 2 * bytes) return id.toLowerCase();
  const isBase64 = id.length === 4 * Math.ceil(bytes / 3) && id.endsWith('=');
  return isBase64 ? Buffer.from(id, 'base64').toString('hex') : id;
}

/** Attributes as an object, from an object, its text, or a list of `{key, value}`. */
export function attributesOf(value: Value): Fields {
  if (!Array.isArray(value)) return fieldsOf(decodeValue(value));
  const attributes: Fields = {};
  for (const pair of value) {
    if (isFields(pair) && typeof pair.key === 'string')
      setField(attributes, pair.key, unwrap(pair.value));
  }
  return attributes;
}

/** The value inside an OTLP `AnyValue`. */
export function unwrap(any: Value): Json {
  if (!isFields(any)) return any ?? null;
  const plain =
    any.stringValue ??
    any.string_value ??
    any.boolValue ??
    any.bool_value ??
    any.doubleValue ??
    any.double_value;
  // A dump of the request's classes spells out the unset fields, as null.
  if (plain != null) return plain;
  const integer = any.intValue ?? any.int_value;
  if (integer != null) return Number.isSafeInteger(numberOf(integer)) ? numberOf(integer) : integer;
  const list = any.arrayValue ?? any.array_value;
  if (list != null) return rowsOf(fieldsOf(list).values).map(unwrap);
  const pairs = any.kvlistValue ?? any.kvlist_value;
  if (pairs != null) return attributesOf(fieldsOf(pairs).values);
  const bytes = any.bytesValue ?? any.bytes_value;
  if (typeof bytes === 'string') return Buffer.from(bytes, 'base64').toString();
  return Object.values(any).every((value) => value === null) ? null : any;
}

/** The message of a status that says the operation failed. */
export function errorOf(code: Value, message: Value): string | undefined {
  return code === 2 || /error$/i.test(asText(code)) ? asText(message) : undefined;
}
