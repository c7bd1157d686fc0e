import { createHash } from 'node:crypto';

/** A short name for values of any length, safe in any column, header or index. */
export function digestOf(...values: unknown[]): string {
  return createHash('sha256').update(JSON.stringify(values)).digest('hex').slice(0, 32);
}
