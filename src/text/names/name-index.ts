import { rememberingNames } from '../remember.ts';

const placeholder = /\{[\p{L}_][\p{L}\p{N}_-]{0,60}\}/u;

/** A name without its case, spacing and punctuation, so that `Web Search` equals `web_search`. */
export const nameKey = rememberingNames(
  // A name of symbols alone, such as an emoji, must still differ from the next one.
  (name) => lettersOf(name) || name.trim(),
);

function lettersOf(text: string): string {
  return text
    .normalize('NFKC')
    .toLowerCase()
    .replace(/[^\p{L}\p{N}\p{M}]+/gu, '');
}

/** Whether `key` is the parts in order, with any text between them. */
function fits(parts: string[], key: string): boolean {
  const first = parts[0] ?? '';
  const last = parts.at(-1) ?? '';
  if (!key.startsWith(first)) return false;
  let at = first.length;
  for (const part of parts.slice(1, -1)) {
    at = key.indexOf(part, at);
    if (at < 0) return false;
    at += part.length;
  }
  return key.length - last.length >= at && key.endsWith(last);
}

/** Looks things up by name, whatever the case and spacing. A `{placeholder}` matches any text. */
export class NameIndex<T> {
  readonly #exact = new Map<string, T>();
  readonly #keyed = new Map<string, T>();
  readonly #patterns: { parts: string[]; length: number; value: T }[] = [];

  constructor(entries: Iterable<readonly [name: string, value: T]>) {
    for (const [name, value] of entries) {
      if (!this.#exact.has(name)) this.#exact.set(name, value);
      const key = nameKey(name);
      if (!this.#keyed.has(key)) this.#keyed.set(key, value);
      const parts = name.split(placeholder).map(lettersOf);
      if (parts.length > 1) this.#patterns.push({ parts, length: parts.join('').length, value });
    }
    this.#patterns.sort((a, b) => b.length - a.length);
  }

  /** The closest match: the same name, then the same letters, then the most specific pattern. */
  get(name: string): T | undefined {
    const exact = this.#exact.get(name);
    if (exact !== undefined) return exact;
    const key = nameKey(name);
    return this.#keyed.get(key) ?? this.#patterns.find(({ parts }) => fits(parts, key))?.value;
  }
}
