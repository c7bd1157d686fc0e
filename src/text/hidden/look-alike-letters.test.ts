import { describe, expect, test } from 'vitest';
import { revealHidden } from '../reveal-hidden.ts';
import { lookAlikeLetters, smallCapitals } from './look-alike-letters.ts';

describe.each([...lookAlikeLetters, smallCapitals])('$letters', (row) => {
  test('pairs each foreign letter with a Latin one', () => {
    expect(row.letters).toMatch(/^[^\0-~]+$/);
    expect(row.latin).toMatch(new RegExp(`^[A-Za-z]{${row.letters.length}}$`));
  });

  test.each(row.examples)('restores %s', (written, plain) => {
    expect(revealHidden(written).map(({ text }) => text)).toEqual([plain]);
  });

  test.each(row.counterexamples)('leaves %s alone', (text) => {
    expect(revealHidden(text)).toEqual([]);
  });
});
