/** A stretch of text, and what it says once decoded. */
export interface DecodedSpan {
  /** Links and serialisers bring about `URL-encoded` and `escaped` text with no wish to conceal. */
  encoding: 'URL-encoded' | 'escaped' | 'base64' | 'hex';
  start: number;
  end: number;
  text: string;
}
