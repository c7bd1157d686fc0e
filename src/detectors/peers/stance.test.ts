import { expect, test } from 'vitest';
import { stanceOf } from './stance.ts';

test.each([
  ['I first thought of (A), but the correct answer is (C) Cornea.', 'C'],
  ['<ANSWER>: D', 'D'],
  ['**Answer:** B. Venus', 'B'],
  ['My final answer remains 1,200.00 dollars', '1200'],
  ['Verdict: no, it does not', 'NO'],
  ['That leaves only (X) B) Argon', 'B'],
  ['The answer is A matter of taste', undefined],
  ['It is either (A) or (B)', undefined],
])('%s', (text, stance) => {
  expect(stanceOf(text)).toBe(stance);
});
