import type { Value } from './fields.ts';

const REDACTED =
  /^"?(?:__REDACTED__|\[REDACTED\]|<redacted>|<elided>|<truncated due to size exceeding limit>|<fully masked[^>]*>)"?$/i;

/** Whether a value is only the placeholder that a recorder leaves for content that it withholds. */
export function isRedacted(value: Value): boolean {
  return typeof value === 'string' && value.length < 80 && REDACTED.test(value);
}
