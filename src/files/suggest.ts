const longestCompared = 64;

/** Edits between two words, where swapping neighbours is one edit. */
function distance(a: string, b: string): number {
  let beforeLast: number[] = [];
  let last = Array.from({ length: b.length + 1 }, (_, index) => index);
  for (let i = 1; i <= a.length; i++) {
    const row = [i];
    for (let j = 1; j <= b.length; j++) {
      const swapped = a[i - 1] === b[j - 2] && a[i - 2] === b[j - 1];
      row[j] = Math.min(
        (last[j] ?? 0) + 1,
        (row[j - 1] ?? 0) + 1,
        (last[j - 1] ?? 0) + Number(a[i - 1] !== b[j - 1]),
        (swapped ? (beforeLast[j - 2] ?? Infinity) : Infinity) + 1,
      );
    }
    [beforeLast, last] = [last, row];
  }
  return last[b.length] ?? 0;
}

function plain(word: string): string {
  return word.slice(0, longestCompared).toLowerCase().replace(/[-_ ]/g, '');
}

/** What to tell someone who wrote `given`: the likeliest choice, if one is near, and the list. */
export function suggest(given: string, choices: readonly string[]): string {
  const word = plain(given);
  const [nearest] = choices
    .map((choice) => ({ choice, edits: distance(word, plain(choice)) }))
    .filter(
      ({ choice, edits }) =>
        edits <= Math.max(1, word.length / 3) || (word.length > 3 && plain(choice).includes(word)),
    )
    .sort((a, b) => a.edits - b.edits);
  return `${nearest ? `Did you mean "${nearest.choice}"? ` : ''}Valid: ${choices.join(', ')}`;
}
