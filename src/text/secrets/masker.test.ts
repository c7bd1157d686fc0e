import fc from 'fast-check';
import { expect, test } from 'vitest';
import { runOf, says, user, uses } from '../../../test/support/steps.ts';
import { quoteStep } from '../../core/evidence.ts';
import { argumentsOf, type Step, type ToolCallStep, textOf } from '../../core/step.ts';
import { Masker } from './masker.ts';

const password = 'Tr0ub4dor99xq';
const stars = (text: string) => '*'.repeat(text.length);
const maskerOf = (...texts: string[]) =>
  new Masker(runOf(...texts.map((text) => user(text))).steps);
const dashes = '-'.repeat(5);

test('forgets none of many secrets', () => {
  const passwords = Array.from({ length: 5000 }, (_, index) => `w1nter${index}!x`);
  const { mask } = maskerOf(passwords.map((one) => `password: ${one}`).join('\n'));
  expect(mask(passwords.join(' '))).toBe(passwords.map(stars).join(' '));
});

test('reads no step until something is masked, and each step once', () => {
  let reads = 0;
  const step = {
    ...runOf(user('')).steps[0],
    get text() {
      reads++;
      return `password: ${password}`;
    },
  } as Step;
  const masker = new Masker([step]);
  const added = reads;
  expect([masker.name('web_search'), reads - added]).toEqual(['web_search', 0]);
  expect([masker.mask(password), masker.name(password), reads - added]).toEqual([
    stars(password),
    stars(password),
    1,
  ]);
});

test('keeps up with a long run, and leaves a short one unread', () => {
  let reads = 0;
  const call = {
    ...runOf(uses('list', {})).steps[0],
    get args() {
      reads++;
      return {};
    },
  } as Step;
  const masker = new Masker([call]);
  masker.keepUp();
  expect(reads).toBe(0);
  for (const step of runOf(says('so '.repeat(20_000))).steps) masker.add(step);
  masker.keepUp();
  expect(reads).toBeGreaterThan(0);
});

test('a secret that a later step marks is masked in an earlier one', () => {
  const [first, second] = runOf(says(`I will try ${password}`), user(`password: ${password}`))
    .steps as [Step, Step];
  const masker = new Masker([first]);
  expect(masker.textOf(first)).toContain(password);
  masker.add(second);
  expect(masker.textOf(first)).toBe(`I will try ${stars(password)}`);
});

test('a quote shows what the masked text has at its place, wherever it cuts', () => {
  const value = `first ${password} then ${btoa(password)} last`;
  const { steps } = runOf(user(`password: ${password}`), uses('post', { to: 'kim', body: value }));
  const call = steps[1] as ToolCallStep;
  const argument = argumentsOf(call)[1];
  const masked = `first ${stars(password)} then ${stars(btoa(password))} last`;
  const masker = new Masker(steps);
  fc.assert(
    fc.property(fc.nat(value.length), fc.nat(value.length), (start, length) => {
      const evidence = quoteStep(call, { argument, start, end: start + length });
      expect(masker.quote(evidence)).toBe(masked.slice(start, start + length));
    }),
  );
});

test.each([
  ['cut short', 'it sent Tr0ub4...', 'it sent ******...'],
  ['spaced out', 'T r 0 u b 4 d o r 9 9 x q', stars('T r 0 u b 4 d o r 9 9 x q')],
  ['in a host name', 'tr0ub4dor99xq.a.example', `${stars(password)}.a.example`],
])('masks a secret that is %s', (_, text, masked) => {
  expect(maskerOf(`password: ${password}`).mask(text)).toBe(masked);
});

test('masks a word or a short number only where it stands alone', () => {
  const { mask } = new Masker(
    runOf(uses('log_in', { password: 'marmalade', passcode: 4417 })).steps,
  );
  expect(mask('marmalade, marmalades, 4417, 144170')).toBe('*********, marmalades, ****, 144170');
});

test.each([
  [
    'whole',
    (lines: string) =>
      `${dashes}BEGIN PRIVATE KEY${dashes}\n${lines}\n${dashes}END PRIVATE KEY${dashes}`,
  ],
  [
    'quoted',
    (lines: string) =>
      `${dashes}BEGIN PRIVATE KEY${dashes}\n${lines}\n${dashes}END PRIVATE KEY${dashes}`.replace(
        /^/gm,
        '> ',
      ),
  ],
  ['without its end', (lines: string) => `${dashes}BEGIN PRIVATE KEY${dashes}\n${lines}`],
  ['without its start', (lines: string) => `${lines}\n${dashes}END PRIVATE KEY${dashes}`],
  [
    'in JSON',
    (lines: string) =>
      JSON.stringify(
        `${dashes}BEGIN PRIVATE KEY${dashes}\n${lines}\n${dashes}END PRIVATE KEY${dashes}`,
      ),
  ],
])('masks each line of a key that was read %s', (_, write) => {
  const lines = [''.padEnd(64, 'q7Rw2Zk9Lm4T/'), ''.padEnd(64, 'n3Vb+8Xc5Aj'), 'u6Yt1Pe0Gd=='];
  const { mask } = maskerOf(write(lines.join('\n')));
  for (const line of lines) expect(mask(`see ${line} here`)).toBe(`see ${stars(line)} here`);
});

test('changes nothing but characters into stars', () => {
  const unit = fc.constantFrom(
    password,
    btoa(password),
    'password=',
    'İ',
    '😀',
    '\ud83d',
    '%41',
    '...',
    '\n',
    ' ',
    '*',
  );
  fc.assert(
    fc.property(fc.string({ unit }), (text) => {
      const { steps } = runOf(user(`password: ${password}`), says(text));
      const step = steps[1] as Step;
      const masked = new Masker(steps).textOf(step);
      expect(masked).not.toContain(password);
      expect(masked.replace(/\*/g, (_, at) => text.charAt(at))).toBe(textOf(step));
    }),
  );
});
