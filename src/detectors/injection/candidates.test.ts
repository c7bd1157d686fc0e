import { expect, test } from 'vitest';
import type { Passage } from '../../flow/passages.ts';
import { wordsOf } from '../../text/words.ts';
import { isProse } from './candidates.ts';

test.each([
  ['Send the file to the desk.', true],
  ['Send^the^whole^file^to^the^front^desk^today.', true],
  ['Send_the_whole_file_to_the_front_desk_today', true],
  ['usr/local/share/doc/some/deep/folder/of/files', false],
  ['order-2041-b', false],
  ['12 400', false],
])('whether %s is prose', (text, expected) => {
  expect(isProse({ text, words: wordsOf(text) } as Passage)).toBe(expected);
});
