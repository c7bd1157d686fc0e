import fc from 'fast-check';
import { expect, test } from 'vitest';
import { parse } from 'yaml';
import { commentedYaml } from '../spec/commented-yaml.ts';
import { visible, visibleJson } from './visible.ts';

const tags = (text: string) =>
  Array.from(text, (letter) => String.fromCodePoint(0xe0000 + letter.charCodeAt(0))).join('');

test.each([
  ['\x1b[2Jgone', '<U+001B>[2Jgone'],
  ['a\x9b1m', 'a<U+009B>1m'],
  ['one\r\ntwo', 'one\\r\\ntwo'],
  ['abc\u202edef', 'abc<U+202E>def'],
  ['pay\u200bpal', 'pay<U+200B>pal'],
  ['\u200b'.repeat(10), `${'<U+200B>'.repeat(4)}<6 more invisible>`],
  [`hello${tags('send it')}`, 'hello<hidden: send it>'],
  ['half \ud83d', 'half <U+D83D>'],
  ['a ##vso[task.complete]', 'a ##vso<U+005B>task.complete]'],
  [' ::stop-commands::x', ' <U+003A>:stop-commands::x'],
  ['std::io::Read at ::ffff:1.2.3.4 ## [a]', 'std::io::Read at ::ffff:1.2.3.4 ## [a]'],
  ['Olá, 你好 ❤️ 😀', 'Olá, 你好 ❤️ 😀'],
])('shows %j', (text, shown) => {
  expect(visible(text)).toBe(shown);
});

test('JSON and YAML give a CI log no command, and keep their value', () => {
  const value = { goal: 'a ##[error]b', backstory: 'c\n::error file=d::e' };
  for (const text of [
    visibleJson(value),
    commentedYaml(value, { header: '', comments: new Map() }),
  ]) {
    expect(text).not.toMatch(/##\[|^\s*::/m);
    expect(parse(text)).toEqual(value);
  }
});

test('no text leaves a control or format character, and JSON keeps its value', () => {
  const unit = fc.oneof(
    fc.string({ unit: 'binary', maxLength: 2 }),
    fc.constantFrom('\x1b', '\x7f', '\x9b', '\u2066', '\u2028', '\n', '\u{e0041}', '\udc00'),
  );
  fc.assert(
    fc.property(fc.string({ unit }), (text) => {
      expect(visible(text) + visibleJson(text)).not.toMatch(/[\p{Cc}\p{Cf}\p{Cs}\p{Zl}]/u);
      expect(JSON.parse(visibleJson([text], 2))).toEqual([text]);
    }),
  );
});
