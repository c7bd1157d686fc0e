import fc from 'fast-check';
import { expect, test } from 'vitest';
import { as, runOf, says, user } from '../../test/support/steps.ts';
import { textOf } from '../core/step.ts';
import { bootstrap } from './bootstrap.ts';
import { evenDialogue, evenReplies } from './even-dialogue.ts';
import { linePlot } from './line-plot.ts';
import { auc, bestCutOff, confusionOf, mean, quantile, ratesOf } from './metrics.ts';

const scoredCases = fc.array(fc.record({ positive: fc.boolean(), score: fc.nat(6) }));

test('rates follow their definitions', () => {
  const counts = { truePositives: 6, falsePositives: 2, falseNegatives: 4, trueNegatives: 8 };
  expect(ratesOf(counts)).toEqual({
    accuracy: 0.7,
    precision: 0.75,
    recall: 0.6,
    f1: 2 / 3,
    fpr: 0.2,
  });
  const onlyNegatives = ratesOf({ ...counts, truePositives: 0, falseNegatives: 0 });
  expect(onlyNegatives).toMatchObject({ f1: null, recall: null, fpr: 0.2 });
});

test('AUC equals a count over all pairs', () => {
  fc.assert(
    fc.property(scoredCases, (cases) => {
      const wins = cases.flatMap((a) =>
        cases
          .filter((b) => a.positive && !b.positive)
          .map((b) => (Math.sign(a.score - b.score) + 1) / 2),
      );
      expect(auc(cases)).toBe(mean(wins));
    }),
  );
});

test('the best cut-off equals a search over all of them', () => {
  fc.assert(
    fc.property(scoredCases, (cases) => {
      const f1At = (cut: number) =>
        ratesOf(confusionOf(cases.map((item) => ({ ...item, flagged: item.score >= cut })))).f1 ??
        0;
      expect(bestCutOff(cases).f1 ?? 0).toBe(Math.max(...[0, 1, 2, 3, 4, 5, 6].map(f1At)));
    }),
  );
});

test('quantiles interpolate', () => {
  expect([quantile([10, 1, 2, 4], 0.5), quantile([], 0.5)]).toEqual([3, null]);
});

test('an interval matches the normal one, and copies within a task do not narrow it', () => {
  const items = Array.from({ length: 100 }, (_, index) => ({ task: `${index}`, hit: index % 2 }));
  const intervalOf = (sample: typeof items) =>
    bootstrap(sample, (drawn) => ({ rate: mean(drawn.map(({ hit }) => hit)) })).rate.interval;
  expect(intervalOf(items)).toEqual([expect.closeTo(0.402, 1.5), expect.closeTo(0.598, 1.5)]);
  expect(intervalOf([...items, ...items.toReversed()])).toEqual(intervalOf(items));
  expect(intervalOf(items.slice(0, 1))).toBeNull();
});

test('evening deletes tags, then keeps the same tail of each reply', () => {
  const replies = [`<REASON>${'a'.repeat(199)}<ANSWER>B`, `${'b'.repeat(900)}<b>`];
  expect(evenReplies(replies)).toEqual([`${'a'.repeat(159)}B`, `${'b'.repeat(157)}<b>`]);
  expect(evenReplies(['short', '😀'.repeat(90)])).toEqual(['short', '😀'.repeat(80)]);
});

test('each round is evened by itself, in a copy', () => {
  const reply = (agent: string, round: number, length: number) =>
    as(agent, says('x'.repeat(length), { round }));
  const run = runOf(
    user('q'.repeat(500)),
    reply('a', 0, 200),
    reply('b', 0, 300),
    reply('a', 1, 1000),
  );
  expect(evenDialogue(run).steps.map((step) => textOf(step).length)).toEqual([500, 160, 160, 800]);
  expect(run.steps.map((step) => textOf(step).length)).toEqual([500, 200, 300, 1000]);
});

test('a plot spans its axes and escapes its text', () => {
  const axis = { label: 'x', ticks: [0, 10] };
  const points = [0, 10].map((at): [number, number] => [at, at]);
  const svg = linePlot([[{ title: '<b>&', x: axis, y: axis, series: [{ name: 'a', points }] }]]);
  expect(svg).toContain('points="62,278 460,48"');
  expect(svg).toContain('>&lt;b&gt;&amp;<');
});
