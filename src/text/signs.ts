/** A sign matches no more characters than this. */
const longestSign = 32;

/**
 * Gives a search for the rows whose sign a text holds, in any case. It reads the text once, where
 * the rows' own patterns would each read all of it.
 */
export function signFinder<Row extends { sign: RegExp }>(rows: Row[]): (text: string) => Row[] {
  const anySign = new RegExp(rows.map(({ sign }) => sign.source).join('|'), 'gi');
  return (text) => {
    const seen = new Set<string>();
    anySign.lastIndex = 0;
    for (let match = anySign.exec(text); match; match = anySign.exec(text)) {
      seen.add(text.slice(match.index, match.index + longestSign));
      // Where signs are this many, it is quicker to try each.
      if (seen.size > 200) return rows.filter(({ sign }) => sign.test(text));
      // One sign may start inside another.
      anySign.lastIndex = match.index + 1;
    }
    const places = [...seen].join('\n');
    return seen.size === 0 ? [] : rows.filter(({ sign }) => sign.test(places));
  };
}
