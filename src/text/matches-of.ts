/**
 * What `text.matchAll(pattern)` yields, for a global pattern that never matches an empty text.
 * `matchAll` copies its pattern at each call, which takes longer than searching a sentence.
 */
export function matchesOf(text: string, pattern: RegExp): RegExpExecArray[] {
  const matches: RegExpExecArray[] = [];
  pattern.lastIndex = 0;
  for (let match = pattern.exec(text); match; match = pattern.exec(text)) matches.push(match);
  return matches;
}
