export interface Span {
  start: number;
  end: number;
}

export function starsIn(text: string): Span[] {
  return [...text.matchAll(/\*+/g)].map(({ 0: run, index }) => ({
    start: index,
    end: index + run.length,
  }));
}

/** Stars out each span. Line breaks stay, and so does the place of every other character. */
export function starOut(text: string, spans: Span[]): string {
  let masked = '';
  for (const { start, end } of spans.toSorted((a, b) => a.start - b.start)) {
    const from = Math.max(masked.length, start);
    masked += text.slice(masked.length, from) + text.slice(from, end).replace(/[^\n]/g, '*');
  }
  return masked + text.slice(masked.length);
}
