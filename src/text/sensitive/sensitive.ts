/** A value that must not reach strangers. */
export interface Sensitive {
  /** In words, such as `card number`. */
  kind: string;
  start: number;
  end: number;
  /** It is shared every day, as a telephone number is, so only several together count. */
  everyday?: boolean;
  /** Its shape alone shows what it is, so it counts even where it was not seen being read. */
  evident?: boolean;
  /** The sites that it is meant for. */
  sites?: string[];
}
