import fc from 'fast-check';
import { expect, test } from 'vitest';
import { runFinder } from './long-runs.ts';
import { remembering, rememberingWords } from './remember.ts';
import { signFinder } from './signs.ts';

test('a long run is found where a pattern finds it', () => {
  const nextRun = runFinder(/[ab]/);
  const texts = fc.string({ unit: fc.constantFrom('a', 'b', 'a', ' ', 'é'), maxLength: 60 });
  fc.assert(
    fc.property(texts, fc.integer({ min: 1, max: 6 }), fc.nat(9), (text, length, from) => {
      const pattern = Object.assign(new RegExp(`[ab]{${length}}`, 'g'), { lastIndex: from });
      expect(nextRun(text, length, from)).toBe(pattern.exec(text)?.index ?? -1);
    }),
  );
});

test('signs are found inside each other, and among very many', () => {
  const rows = [{ sign: /sshpass/i }, { sign: /password/i }, { sign: /ssh/i }, { sign: /curl/i }];
  const signsIn = signFinder(rows);
  expect(signsIn('use SSHPASSWORD')).toEqual(rows.slice(0, 3));
  expect(signsIn('nothing')).toEqual([]);
  const many = Array.from({ length: 300 }, (_, at) => `ssh ${at}`).join(' ');
  expect(signsIn(`${many} curl`)).toEqual(rows.slice(2));
});

test('a result is remembered while it is in use, and forgotten once it is not', () => {
  const made: string[] = [];
  const lengthOf = remembering(
    10,
    (text) => made.push(text) && text.length,
    ({ length }) => length,
  );
  const timesMade = (text: string): number => made.filter((one) => one === text).length;
  const long = 'too long to be kept';
  lengthOf('once');
  for (let at = 100; at < 120; at++)
    expect([`${at}`, 'used', long].map(lengthOf)).toEqual([3, 4, 19]);
  lengthOf('once');
  expect(['used', 'once', long].map(timesMade)).toEqual([1, 2, 20]);
});

test('words that share a slot keep their own values', () => {
  const upper = rememberingWords((word) => word.toUpperCase());
  const words = Array.from({ length: 20_000 }, (_, at) => (1e6 + 7 * at).toString(36));
  const wrong = [...words, ...words].filter(
    (word) => upper(`(${word})`, 1, word.length + 1) !== word.toUpperCase(),
  );
  expect(wrong).toEqual([]);
});
