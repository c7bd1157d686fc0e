/** The runs of `inWord` characters that hold a match of `mark`, a global pattern. */
export function wordsAround(
  text: string,
  mark: RegExp,
  inWord: RegExp,
): { start: number; end: number }[] {
  const words = [];
  mark.lastIndex = 0;
  for (let match = mark.exec(text); match; match = mark.exec(text)) {
    let start = match.index;
    let end = mark.lastIndex;
    while (start > 0 && inWord.test(text.charAt(start - 1))) start--;
    while (end < text.length && inWord.test(text.charAt(end))) end++;
    mark.lastIndex = end;
    words.push({ start, end });
  }
  return words;
}
