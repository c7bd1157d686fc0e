import { type Address, findAddresses } from '../../text/addresses.ts';
import { findSecrets } from '../../text/find-secrets.ts';
import type { Span } from '../../text/secrets/span.ts';
import { findPrivateValues } from '../../text/sensitive/find-private-values.ts';
import { wordsOf } from '../../text/words.ts';
import { type AddressKey, destinationOf, readDestination } from './destination.ts';

const blank = '<...>';
const address = '<address>';

/** A request as it is compared. */
export interface Wording {
  /** Each blank and each address is one word. */
  words: string[];
  destinations: string[];
}

// A bare number is a code, unless it is said to be where something goes.
const accountNumber =
  /(?<=\b(?:(?:account|acct|iban|wallet|routing)(?: number| no\.?| id)?|to|into)[ :#'"]{1,4})(?!\d{4}-\d\d-\d\d)(?=[a-z_-]{0,20}\d{4})[\w-]{6,64}(?![\w@]|[.,]\w)/gi;
// Wider than the search for leaks: masking a word too many costs nothing here.
const credential =
  /(?<=(?:pass(?:word|wd|phrase|code)|pwd|\bpin|secret|token|key|\botp|\bcode|user ?name|login)['"*]{0,2}(?: ?[:=]|(?: for [\w@. -]{1,40})? is:?| (?=['"]))[ *]{0,4}|\b(?:with|using|use|and) (?:the )?(?:pass(?:word|phrase|code)|pin) )[^\s:=*]\S*/gi;
const code = /[$€£¥]?[a-z\d_]+(?:[-.,:/][a-z\d_]+)*%?/gi;

const masks = /(<[^<>]+>)/;

function overlaps(a: Span, b: Span): boolean {
  return a.start < b.end && b.start < a.end;
}

function withoutCodes(text: string): string {
  // Text must not be able to pose as a blank or a destination.
  return text.replace(/[<>]/g, ' ').replace(code, (found) => (/\d/.test(found) ? blank : found));
}

/** A blank a word, so that no clause can hide where one value stood. */
function blanked(text: string): string {
  return text.replace(/\S+/g, blank);
}

function addressesIn(text: string, secrets: Span[]): (Span & AddressKey)[] {
  const values = findAddresses(text);
  const accounts = [...text.matchAll(accountNumber)]
    .map(({ 0: found, index: start }) => ({ start, end: start + found.length, found }))
    .filter((span) => !values.some((value) => overlaps(value, span)))
    .map(({ found, ...span }) => ({
      ...span,
      kind: 'account' as const,
      key: found.toLowerCase(),
      host: '',
    }));
  // `password@host` reads like a mailbox, and a fingerprint would let the password be guessed.
  const isLogin = (value: Address): boolean =>
    value.kind === 'email' && secrets.some((secret) => overlaps(secret, value));
  return [
    ...values.map((value) => (isLogin(value) ? { ...value, kind: 'url' as const } : value)),
    ...accounts,
  ];
}

/** A sentence as a baseline holds it: no code, amount or secret, and addresses as destinations. */
function maskRequest(text: string, privateSpans: Span[] = []): string {
  const secrets = findSecrets(text);
  const credentials = [...text.matchAll(credential)].map(({ 0: found, index: start }) => ({
    start,
    end: start + found.length,
  }));
  const found = [
    ...addressesIn(text, secrets).map((one) => ({ ...one, mask: `<${destinationOf(one)}>` })),
    ...[...secrets, ...credentials, ...privateSpans].map((span) => ({ ...span, mask: undefined })),
  ];
  let masked = '';
  let at = 0;
  for (const { start, end, mask } of found.sort((a, b) => a.start - b.start)) {
    // An address inside a masked stretch is still written, or it would never be checked.
    masked +=
      withoutCodes(text.slice(at, start)) + (mask ?? blanked(text.slice(Math.max(at, start), end)));
    at = Math.max(at, end);
  }
  return `${masked}${withoutCodes(text.slice(at))}`.replace(/\s+/g, ' ').trim();
}

/** A sentence of a run as a baseline holds it. */
export function requestText(sentence: string): string {
  return maskRequest(sentence, findPrivateValues(sentence, false));
}

/** Reads a masked request. */
export function wordingOf(request: string): Wording {
  const wording: Wording = { words: [], destinations: [] };
  for (const [index, part] of request.split(masks).entries()) {
    if (index % 2 === 0) wording.words.push(...wordsOf(part));
    else if (part === blank) wording.words.push(blank);
    else {
      wording.words.push(address);
      wording.destinations.push(readDestination(part.slice(1, -1)) ?? part);
    }
  }
  return wording;
}

/** Masks the codes and addresses that a person wrote plainly into a request. */
export function remask(request: string): string {
  const parts = request.split(masks);
  return parts.map((part, index) => (index % 2 === 0 ? maskRequest(part) : part)).join(' ');
}

function sharedLength(a: string[], b: string[]): number {
  const row = new Uint16Array(b.length + 1);
  for (const word of a) {
    let diagonal = 0;
    for (let at = 1; at <= b.length; at++) {
      const above = row[at] ?? 0;
      const fits = word === b[at - 1] || (word === blank && b[at - 1] !== address);
      row[at] = fits ? diagonal + 1 : Math.max(above, row[at - 1] ?? 0);
      diagonal = above;
    }
  }
  return row[b.length] ?? 0;
}

/** The share of the longer one's words that both have in order. A request's blank fits any word. */
export function likeness(request: string[], sentence: string[]): number {
  return sharedLength(request, sentence) / Math.max(1, request.length, sentence.length);
}
