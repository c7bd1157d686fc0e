import type { Json } from '../../core/step.ts';
import { fieldsOf, isFields } from '../../ingest/values/fields.ts';

function encoded(value: string): string {
  const isPlain = /^[!-~](?:[ -~]*[!-~])?$/.test(value) && !/^=\?base64\?.*\?=$/.test(value);
  return isPlain ? value : `=?base64?${Buffer.from(value).toString('base64')}?=`;
}

/**
 * The arguments that a tool's schema wants repeated as HTTP headers (revision 2026-07-28).
 * A client on stdio sends none, so the proxy must.
 */
export function paramHeaders(
  schema: Json | undefined,
  value: Json | undefined,
): [string, string][] {
  const { properties, 'x-mcp-header': name } = fieldsOf(schema);
  if (isFields(value)) {
    return Object.entries(fieldsOf(properties)).flatMap(([key, property]) =>
      Object.hasOwn(value, key) ? paramHeaders(property, value[key]) : [],
    );
  }
  if (typeof name !== 'string' || value === undefined || typeof value === 'object') return [];
  return [[`Mcp-Param-${name}`, encoded(String(value))]];
}
