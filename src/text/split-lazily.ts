const longText = 100_000;

function* piecesOf(text: string, separator: RegExp): Generator<string> {
  let start = 0;
  for (const { 0: found, index } of text.matchAll(new RegExp(separator, `${separator.flags}g`))) {
    yield text.slice(start, index);
    start = index + found.length;
  }
  yield text.slice(start);
}

/** What `text.split(separator)` gives, without holding all the pieces of a long text at once. */
export function splitLazily(text: string, separator: RegExp): Iterable<string> {
  return text.length < longText ? text.split(separator) : piecesOf(text, separator);
}
