// The index holds no positions. So that an address is found whole, and not as scattered words, each
// word of it is also indexed with all that follows it, and a search asks for a term that begins so.
import { soughtNumber } from '../../report/find-matches.ts';
import { spelledOut } from '../../report/spelled-runs.ts';
import { Unescaped } from '../../text/decode/escapes.ts';

const unspaced = String.raw`[\p{sc=Han}\p{sc=Hiragana}\p{sc=Katakana}\p{sc=Thai}]`;
const letter = String.raw`(?:(?!${unspaced})[\p{L}\p{M}\p{N}])`;
const joiner = '[@._/:+=?&%#~-]';

const patternsOf = (one: string, lone = '(?!)') => ({
  word: new RegExp(`${lone}|${one}{1,40}`, 'gu'),
  chain: new RegExp(`${one}{1,200}(?:${joiner}{1,3}${one}{1,200}){0,200}`, 'gu'),
});
// Scripts without spaces are indexed by the character, and by each pair of them.
const [anyScript, ascii] = [patternsOf(letter, unspaced), patternsOf(String.raw`[a-z\d]`)];
const unspacedPair = new RegExp(`(?=(${unspaced}{2}))`, 'gu');
const joiners = new RegExp(`${joiner}+`, 'g');
const groupedNumber =
  /\b(?:[a-z]{2})?\d[a-z\d]{0,5}(?:[ -](?:(?=[a-z]{0,5}\d)[a-z\d]{1,6}|[a-z]{4})\b){1,1000}/g;

const chainLength = 64;
const shortestNumber = 10;
/** PostgreSQL indexes at most 1 MiB of words for one row. */
const mostTermBytes = 600_000;

/** The term of a run that has too many chains to index. It is searched by its words alone. */
const overflowTerm = '§overflow';

function folded(text: string) {
  return /[\x80-\uffff]/.test(text)
    ? { text: text.normalize('NFKC').toLowerCase(), patterns: anyScript }
    : { text: text.toLowerCase(), patterns: ascii };
}

type Folded = ReturnType<typeof folded>;

const wordsOf = ({ text, patterns }: Folded): string[] => text.match(patterns.word) ?? [];

/** Words that punctuation joins, as in an address, a link or a path. */
const chainsOf = ({ text, patterns }: Folded): string[] =>
  (text.match(patterns.chain) ?? []).filter((chain) => chain.search(joiners) >= 0);

const pairsOf = ({ text, patterns }: Folded): string[] =>
  patterns === ascii ? [] : Array.from(text.matchAll(unspacedPair), ([, pair = '']) => pair);

/** SQLite splits a term at ASCII punctuation, so it is written in its full-width form. */
const chainTerm = (chain: string): string =>
  chain
    .slice(0, chainLength)
    .replace(/\p{Cs}$/u, '')
    .replace(/[!-/:-@_~]/g, (mark) => String.fromCharCode(mark.charCodeAt(0) + 0xfee0));

/** Where each word of a chain starts, but for the last. */
const startsIn = (chain: string): number[] =>
  [0, ...Array.from(chain.matchAll(joiners), (mark) => mark.index + mark[0].length)].slice(0, -1);

function* longerTerms(form: Folded): Generator<string> {
  for (const chain of new Set(chainsOf(form))) {
    for (const start of startsIn(chain)) yield chainTerm(chain.slice(start));
  }
  for (const number of form.text.match(groupedNumber) ?? []) {
    const groups = number.split(/[ -]/);
    let rest = groups.join('');
    for (const { length } of groups.slice(0, -1)) {
      if (rest.length >= shortestNumber) yield rest.slice(0, 40);
      rest = rest.slice(length);
    }
  }
  yield* pairsOf(form);
}

const unescaped = (text: string): string =>
  new Unescaped(text).text.replace(/\\+[nrt]/g, ' ').replaceAll('\\/', '/');

/** A text as it is written, with escapes such as `\n` read, and with hidden characters spelled out. */
const formsOf = (text: string): Folded[] =>
  [...new Set([text, unescaped(text), spelledOut(text)])].map(folded);

/** The distinct terms that a run with these texts is indexed by. */
export function termsOf(texts: string[]): string[] {
  const forms = [...new Set(texts)].flatMap(formsOf);
  const terms = new Set<string>();
  let bytes = 0;
  for (const termsIn of [wordsOf, longerTerms]) {
    for (const form of forms) {
      for (const term of termsIn(form)) {
        if (terms.has(term)) continue;
        bytes += Buffer.byteLength(term) + 4;
        if (bytes > mostTermBytes) return [...terms, overflowTerm];
        terms.add(term);
      }
    }
  }
  return [...terms];
}

export interface SoughtTerm {
  text: string;
  isPrefix?: boolean;
}

/** A run must have all of `terms`, and all of either `joined` or `fallback`. */
export interface Search {
  terms: SoughtTerm[];
  joined: SoughtTerm[];
  fallback: SoughtTerm[];
}

/** A chain that is longer than a term is covered by several. */
function coverOf(chain: string): SoughtTerm[] {
  const cover: SoughtTerm[] = [];
  let last = Number.NEGATIVE_INFINITY;
  for (const start of startsIn(chain)) {
    const isFinal = chain.length - start <= chainLength;
    if (!isFinal && start - last < chainLength / 2) continue;
    cover.push({ text: chainTerm(chain.slice(start)), isPrefix: true });
    if (isFinal) break;
    last = start;
  }
  return cover;
}

export function searchFor(query: string): Search {
  const form = folded(query);
  const number = soughtNumber(form.text);
  if (number)
    return { terms: [{ text: number.slice(0, 40), isPrefix: true }], joined: [], fallback: [] };
  const words = wordsOf(form);
  const joined = [...chainsOf(form).flatMap(coverOf), ...pairsOf(form).map((text) => ({ text }))];
  const last = words.pop();
  const terms: SoughtTerm[] = [...new Set(words)].map((text) => ({ text }));
  // The last word may be cut short, but one letter begins too many words to look them all up.
  const fallback = [{ text: overflowTerm }];
  if (last && terms.length > 0 && chainsOf(form).at(-1)?.endsWith(last))
    fallback.push({ text: last });
  else if (last) terms.push({ text: last, isPrefix: last.length > 1 });
  return { terms, joined, fallback };
}
