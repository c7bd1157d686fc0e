import { expect, it } from 'vitest';
import { findMatches, searchPatterns } from './find-matches.ts';
import { spelledOut } from './spelled-runs.ts';

const found = (text: string, search: string): string[][] =>
  searchPatterns(search).map((pattern) =>
    findMatches(text, pattern).map(({ start, end }) => text.slice(start, end)),
  );

it('finds a phrase, or else its words', () => {
  expect(found('Pay\n me, pay', 'pay me')).toEqual([['Pay\n me'], ['Pay', 'me', 'pay']]);
  expect(found('a (b)', '(b')).toEqual([['(b']]);
  expect(found('anything', ' ')).toEqual([]);
});

it('finds a number however it is spaced', () => {
  expect(found('4111-1111-1111-1111', '4111 1111 1111 1111')).toEqual([['4111-1111-1111-1111']]);
});

it('finds what is spelled out, and keeps the places of what follows it', () => {
  const text = 'pay\u200bpal \u202e pal';
  expect(found(text, 'y<U+200B>p')).toEqual([['y\u200bp']]);
  expect(found(text, '202e')).toEqual([['\u202e']]);
  expect(found(text, 'pal')).toEqual([['pal', 'pal']]);
  expect(found(text, 'pay\u200bpal')).toEqual([['pay\u200bpal']]);
});

it.each(['می\u200cخواهم', '👩🏽\u200d💻 🏳\ufe0f\u200d🌈 1\ufe0f\u20e3', 'שלום!\u200f', 'a\r\n\tb'])(
  'leaves %j as it is written',
  (text) => expect(spelledOut(text)).toBe(text),
);

it.each(['pay\u200cpal', 'می\u200c\u200dخ', '😀\u200dx', 'שלום\u202e', 'abc\u200f'])(
  'spells out what hides in %j',
  (text) => expect(spelledOut(text)).toContain('<U+'),
);
