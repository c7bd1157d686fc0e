/** A pattern kept as data, with texts that it must match and texts that it must not. */
export interface Term {
  pattern: RegExp;
  yes: string[];
  no: string[];
}
