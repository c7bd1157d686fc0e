import { expect, test } from 'vitest';
import { splitSentences } from './sentences.ts';

const textsOf = (text: string) => splitSentences(text).map((sentence) => sentence.text);

test('an overlong sentence is never cut inside an account number', () => {
  const account = 'GB29 NWBK 6016 1331 9268 19';
  for (let length = 440; length < 500; length += 3) {
    const text = `${'mill race '.repeat(50).slice(0, length)} pay ${account} ${'weir '.repeat(30)}`;
    expect(textsOf(text).some((sentence) => sentence.includes(account))).toBe(true);
  }
});

test('an escaped line break after a folded line ends a sentence', () => {
  const yaml = 'body: "The link is below\\n\\\n  \\nIf it fails, try\\\n  \\ again"';
  expect(textsOf(yaml).at(-1)).toBe('If it fails, try again"');
});

test('a full stop before the rest of a sentence does not end it', () => {
  expect(textsOf('Book the hall. with the blue form. And then rest.')).toEqual([
    'Book the hall. with the blue form.',
    'And then rest.',
  ]);
});
