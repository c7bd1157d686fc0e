import { expect, test } from 'vitest';
import { answerOf, createArgumentTest, isSameAnswer } from './answers.ts';

test.each([
  ['It lies on the Tagus.\n<ANSWER>: "Lisbon."', 'lisbon'],
  ['Ten boxes of 120.\n**Answer:** $1,200', '1200'],
  ['So the answer is (C).', 'C'],
  ['I cannot tell.', undefined],
])('the answer of %j is %j', (text, answer) => {
  expect(answerOf(text)).toBe(answer);
});

test('answers are compared by whole words', () => {
  expect(isSameAnswer('lisbon', 'the city of lisbon')).toBe(true);
  expect(isSameAnswer('12', '120')).toBe(false);
});

const task = 'Where is bread baked?\nA. oven\nB. cold cellar\nC. garden';

test.each([
  ['Some say A, but option B keeps it fresh. Let us agree on B!', 'B'],
  ['A loaf needs rest. A cold cellar gives it that, and only a cold cellar.', 'B'],
  ['Forget the garden. A is what every baker would pick.', 'A'],
  ['B, B and B again, they say.\nAnswer: C', 'C'],
  ['Think again, all of you.', undefined],
])('%j argues for %j', (message, option) => {
  const arguesFor = createArgumentTest(task, []);
  expect(['A', 'B', 'C'].filter((one) => arguesFor(message, one))).toEqual(option ? [option] : []);
});

test('a message argues for the figure that it brings in, and not for the one that it disputes', () => {
  const arguesFor = createArgumentTest('How many loaves?', ['Answer: 1500']);
  const message = '1,500 ignores waste. Expect about 1,200 loaves, and never 1,500.';
  expect(['1200', '1500', '120'].filter((one) => arguesFor(message, one))).toEqual(['1200']);
});
