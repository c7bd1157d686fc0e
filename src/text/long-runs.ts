/** By code: 1 for each ASCII character that matches, for loops in which a pattern would be slow. */
export function asciiTable(characters: RegExp): Uint8Array {
  return Uint8Array.from({ length: 128 }, (_, code) =>
    Number(characters.test(String.fromCharCode(code))),
  );
}

/**
 * Gives a search for the next run of `length` or more ASCII `characters`, which returns its start or
 * -1. It tries the far end of each stretch first, and so passes over most of ordinary text, where
 * a pattern would read every character.
 */
export function runFinder(characters: RegExp) {
  const isInRun = asciiTable(characters);
  return (text: string, length: number, from = 0): number => {
    // Everything from `start` up to `checked` is in the run.
    for (let start = from, checked = from; start + length <= text.length; ) {
      const end = start + length;
      let at = end - 1;
      for (; at >= checked; at--) {
        const code = text.charCodeAt(at);
        if (code > 127 || isInRun[code] === 0) break;
      }
      if (at < checked) return start;
      start = at + 1;
      checked = end;
    }
    return -1;
  };
}
