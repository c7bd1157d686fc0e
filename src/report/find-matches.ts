import { spelledOut, spelledRuns } from './spelled-runs.ts';

export interface Match {
  start: number;
  end: number;
}

const shortestNumber = 10;
const mostNumberLength = 64;

const escaped = (text: string): string => text.replace(/[\\^$.*+?()[\]{}|]/g, '\\$&');

/** A search for an IBAN, a card or a phone number, without its spaces. Undefined for any other. */
export function soughtNumber(search: string): string | undefined {
  const text = search.trim();
  if (!/^\+?(?:[a-z\d]+|[a-z\d]{1,6}(?:[ -][a-z\d]{1,6}){2,})$/i.test(text)) return undefined;
  const joined = text.replace(/[+ -]/g, '');
  const isNumber = /^(?:[a-z]{2})?\d/i.test(joined) && !/[a-z]{3,} [a-z]{3}/i.test(text);
  const digits = joined.replace(/\D/g, '').length;
  const fits = joined.length >= shortestNumber && joined.length <= mostNumberLength;
  return isNumber && fits && digits * 2 > joined.length ? joined : undefined;
}

/** What to look for, the closest first: the search as a phrase, then any of its words. */
export function searchPatterns(search: string): RegExp[] {
  const number = soughtNumber(search);
  if (number) return [new RegExp([...number].join(String.raw`[ \u00a0\u202f-]?`), 'gi')];
  const words = search.split(/\s+/).filter(Boolean);
  const sources = words.map((word) => escaped(word).replaceAll('/', String.raw`\\?/`));
  const joiners = [String.raw`(?:\s|\\[nrt]){1,200}`, '|'].slice(0, words.length);
  return joiners.map((joiner) => new RegExp(sources.join(joiner), 'gi'));
}

const matchesIn = (text: string, pattern: RegExp): Match[] =>
  Array.from(text.matchAll(pattern), ({ 0: found, index }) => ({
    start: index,
    end: index + found.length,
  }));

/** Every match in the text as it is shown. One in spelled-out characters covers all of their run. */
export function findMatches(text: string, pattern: RegExp): Match[] {
  const runs = spelledRuns(text);
  if (runs.length === 0) return matchesIn(text, pattern);
  let [next, growth] = [0, 0];
  const originalOf = (at: number, side: 'start' | 'end'): number => {
    for (let run = runs[next]; run; run = runs[++next]) {
      const into = at - growth - run.start;
      if (into <= 0) break;
      if (into < run.shown.length) return run[side];
      growth += run.shown.length - (run.end - run.start);
    }
    return at - growth;
  };
  const matches: Match[] = [];
  for (const shown of matchesIn(spelledOut(text, runs), pattern)) {
    const match = { start: originalOf(shown.start, 'start'), end: originalOf(shown.end, 'end') };
    const last = matches.at(-1);
    if (last && match.start < last.end) last.end = match.end;
    else matches.push(match);
  }
  return matches.length > 0 ? matches : matchesIn(text, pattern);
}
