import type { TokenEncoder } from '../../text/encoder.ts';

const maxPieces = 4;
const longestPiece = 20;
const unspaced = /[\p{sc=Han}\p{sc=Hiragana}\p{sc=Katakana}]/u;

/** The judge's word pieces. It knows English, and reads other languages word for word. */
export class Vocabulary {
  readonly #pieces: string[];
  readonly #ids: Map<string, number>;
  readonly #glosses: Uint16Array;
  readonly #encoder: TokenEncoder;

  /** `glosses` has the nearest English word for each foreign token of the encoder, and else 0. */
  constructor(pieces: string[], glosses: Uint16Array, encoder: TokenEncoder) {
    this.#pieces = pieces;
    this.#ids = new Map(pieces.map((piece, id) => [piece, id]));
    this.#glosses = glosses;
    this.#encoder = encoder;
  }

  idOf(piece: string): number {
    return this.#ids.get(piece) ?? (this.#ids.get('[UNK]') as number);
  }

  /** BERT's longest pieces of a lower-case word. The first few say enough. */
  piecesOf(word: string): number[] {
    const found: number[] = [];
    for (let start = 0; start < word.length && found.length < maxPieces; ) {
      const pieceTo = (end: number): string => (start > 0 ? '##' : '') + word.slice(start, end);
      let end = Math.min(word.length, start + longestPiece);
      while (end > start && !this.#ids.has(pieceTo(end))) end--;
      if (end === start) return [this.idOf('[UNK]')];
      found.push(this.idOf(pieceTo(end)));
      start = end;
    }
    return found;
  }

  /** A foreign word in English, or a run of Chinese or Japanese. Undefined for any other word. */
  glossOf(word: string): string[] | undefined {
    const tokens = this.#encoder.tokenize(word);
    const glosses = tokens.flatMap((token) => this.#pieces[this.#glosses[token] || -1] ?? []);
    return unspaced.test(word) || (tokens.length === 1 && glosses[0]) ? glosses : undefined;
  }
}
