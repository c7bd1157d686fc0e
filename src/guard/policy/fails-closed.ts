import type { Policy } from '../../config/policy-schema.ts';

/** Whether a step that could not be inspected is stopped. */
export function failsClosed({ mode, onFailure }: Partial<Policy> = {}): boolean {
  return mode !== 'observe' && onFailure !== 'open';
}
