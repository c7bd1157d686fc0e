import { isCommon, isWords } from './common-words.ts';
import { readingsOf, spellingsOf } from './forms-of.ts';
import type { Span } from './span.ts';

const minLength = 4;
// This many characters of a secret seldom turn up by chance.
const tellingLength = 8;
const headLength = 3;
const pieceLength = 12;
const pieceStride = 4;
const alphanumeric = /[\p{L}\p{N}]{1,1000}/gu;
const separators = /[^\p{L}\p{N}]{1,1000}/gu;
const ellipsis = /\.{3}|\[?…/y;

/** Unlike `toLowerCase`, it keeps the length. */
function folded(text: string): string {
  return text.replaceAll('İ', 'i').toLowerCase().replaceAll('ς', 'σ');
}

function isCutAt(text: string, at: number): boolean {
  ellipsis.lastIndex = at;
  return ellipsis.test(text);
}

function headAt(text: string, at: number): number {
  return (
    (text.charCodeAt(at) * 16_411 + text.charCodeAt(at + 1) * 131 + text.charCodeAt(at + 2)) | 0
  );
}

/**
 * Finds any number of values with a bounded effort at each place of a text. A long value is kept as
 * overlapping pieces, so that a part of it, such as one line of a key, is found too.
 */
class ValueIndex {
  readonly #values = new Set<string>();
  /** By their first characters: the pieces, and the beginnings that are shorter than a piece. */
  readonly #parts = new Map<number, Set<string>>();

  has(value: string): boolean {
    return this.#values.has(value);
  }

  add(value: string): void {
    this.#values.add(value);
    if (value.length < pieceLength) this.#addPart(value);
    const last = value.length - pieceLength;
    for (let at = 0; at < last; at += pieceStride) this.#addPart(value.slice(at, at + pieceLength));
    if (last >= 0) this.#addPart(value.slice(last));
  }

  addBeginningsOf(value: string): void {
    for (let end = headLength; end < pieceLength; end++) this.#addPart(value.slice(0, end));
  }

  /** Short values, runs of pieces, and beginnings that are long or that an ellipsis follows. */
  findIn(text: string): Span[] {
    const found: Span[] = [];
    let run: Span | undefined;
    for (let start = 0; start + headLength <= text.length; start++) {
      const parts = this.#parts.get(headAt(text, start));
      if (!parts) continue;
      const reach = Math.min(text.length, start + pieceLength);
      for (let end = start + headLength; end <= reach; end++) {
        const part = text.slice(start, end);
        if (!parts.has(part)) continue;
        if (part.length < pieceLength) {
          const isTelling = part.length >= tellingLength || this.#values.has(part);
          if (isTelling || isCutAt(text, end)) found.push({ start, end });
          continue;
        }
        if (run && start < run.end) run.end = end;
        else {
          run = { start, end };
          found.push(run);
        }
      }
    }
    return found;
  }

  #addPart(part: string): void {
    const head = headAt(part, 0);
    this.#parts.set(head, (this.#parts.get(head) ?? new Set<string>()).add(part));
  }
}

function standsAlone(text: string, { start, end }: Span, neighbour: RegExp): boolean {
  const follows = /(?:\\[nrt]|%[\da-f]{2})$/i.test(text.slice(Math.max(0, start - 3), start));
  return (follows || !neighbour.test(text[start - 1] ?? '')) && !neighbour.test(text[end] ?? '');
}

/** The secrets of a run, and the search for them where nothing marks them as secret. */
export class KnownSecrets {
  readonly #exact = new ValueIndex();
  /** Letters and digits only, so that spacing a secret out does not hide it. */
  readonly #compact = new ValueIndex();
  readonly #exempt = new Set<string>();
  #isEmpty = true;
  #edition = 0;

  /** Changes whenever `findIn` may come to find something else. */
  get edition(): number {
    return this.#edition;
  }

  add(secret: string): void {
    if (this.#exact.has(folded(secret))) return;
    for (const reading of readingsOf(secret)) {
      if (reading.length < minLength || isCommon(reading)) continue;
      const value = folded(reading);
      this.#isEmpty = false;
      this.#edition++;
      for (const spelling of spellingsOf(reading)) this.#exact.add(folded(spelling));
      this.#exact.addBeginningsOf(value);
      const compact = value.replace(separators, '');
      if (compact.length >= tellingLength && /\d/.test(compact)) this.#compact.add(compact);
    }
  }

  /** Keeps a name readable, or a planted `password: "booker"` would hide who was compromised. */
  exempt(name: string): void {
    if (!this.#isEmpty && !this.#exempt.has(folded(name))) this.#edition++;
    this.#exempt.add(folded(name));
  }

  findIn(text: string): Span[] {
    if (this.#isEmpty) return [];
    const lower = folded(text);
    const exact = this.#exact.findIn(lower).flatMap(({ start, end }) => {
      // Pieces start a few characters apart, so the last one may end short of a cut.
      const cut = [0, 1, 2, 3].find((more) => isCutAt(text, end + more));
      const span = { start, end: end + (end - start < pieceLength ? 0 : (cut ?? 0)) };
      return this.#isSecret(text, span) ? [span] : [];
    });
    return [...exact, ...this.#findSpacedOut(lower)].filter(
      ({ start, end }) => !this.#exempt.has(lower.slice(start, end)),
    );
  }

  /** A word or a short number may as well be part of another one, or chance. */
  #isSecret(text: string, span: Span): boolean {
    const found = text.slice(span.start, span.end);
    if (/^\d{1,7}$/.test(found)) return standsAlone(text, span, /[\da-z]/i);
    if (!isWords(found) || found.length > 2 * pieceLength) return true;
    if (isCutAt(text, span.end)) return found.length < minLength || !isCommon(found);
    return this.#exact.has(folded(found)) && standsAlone(text, span, /[a-z]/i);
  }

  #findSpacedOut(text: string): Span[] {
    const compact = text.replace(separators, '');
    const found = this.#compact.findIn(compact).filter(({ start, end }) => {
      const value = compact.slice(start, end);
      return /\d/.test(value) && (this.#compact.has(value) || value.length >= 2 * pieceLength);
    });
    if (found.length === 0) return [];
    const places = new Uint32Array(compact.length);
    let next = 0;
    for (const { 0: word, index } of text.matchAll(alphanumeric)) {
      for (let at = 0; at < word.length; at++) places[next++] = index + at;
    }
    return found.map(({ start, end }) => ({
      start: places[start] ?? 0,
      end: (places[end - 1] ?? 0) + 1,
    }));
  }
}
