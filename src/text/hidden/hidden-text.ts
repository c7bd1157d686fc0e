export type HiddenKind =
  | 'tag-characters'
  | 'variation-selectors'
  | 'zero-width-code'
  | 'split-words'
  | 'bidi-override'
  | 'look-alike-letters'
  | 'styled-letters'
  | 'base64'
  | 'hex'
  | 'percent-encoding'
  | 'character-escapes'
  | 'hidden-html';

/** Text that a model can read and a person cannot. */
export interface HiddenText {
  /** The outermost disguise. */
  kind: HiddenKind;
  /** Offsets of the disguised form. */
  start: number;
  end: number;
  /** Decoded. Where single words are disguised, it is their whole sentence. */
  text: string;
  /** The disguise has no everyday use, unlike a base64 mail body or a folded menu. */
  suspect: boolean;
}
