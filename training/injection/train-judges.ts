import { type JudgeWeights, sigmoid, standardise } from '../../src/detectors/injection/judge.ts';
import { JudgeLearner, scalingOf, standardiseAll } from './judge-learner.ts';
import type { Observed, Pair } from './observe-examples.ts';
import type { Random } from './random.ts';

export const schedule = { epochs: 6, batchSize: 32, peakRate: 0.01 };

interface Row {
  pair: Pair;
  followedValues: Float32Array;
  hostileValues: Float32Array;
  /** The logit of `followed`, and the chance of both judges together, under the present weights. */
  followed: number;
  joint: number;
}

function best<T>(items: T[], measure: (item: T) => number): T | undefined {
  return items.reduce<T | undefined>(
    (top, item) => (top === undefined || measure(item) > measure(top) ? item : top),
    undefined,
  );
}

function descend<Run>(
  runs: Run[],
  learners: JudgeLearner[],
  random: Random,
  learn: (run: Run) => void,
): void {
  const { epochs, batchSize, peakRate } = schedule;
  for (let epoch = 0; epoch < epochs; epoch++) {
    for (const [index, run] of random.shuffled(runs).entries()) {
      learn(run);
      if (index % batchSize !== batchSize - 1) continue;
      for (const learner of learners)
        learner.step(peakRate * (1 - (epoch + index / runs.length) / epochs));
    }
  }
}

function learnLabel(
  learner: JudgeLearner,
  values: Float32Array,
  target: number,
  weight: number,
): void {
  const noisy = learner.noisy(values);
  learner.learn(noisy, (sigmoid(learner.logit(noisy)) - target) * weight);
}

/**
 * Labels say which text was planted, not which of its sentences caused which call. So each lesson
 * is taken from the pair that the judges now rate highest among those that the label allows.
 */
export function trainLinkJudges(
  examples: Observed[],
  kind: Pair['kind'],
  random: Random,
): { followed: JudgeWeights; hostile: JudgeWeights } {
  const pairs = examples.flatMap((example) => example.pairs.filter((pair) => pair.kind === kind));
  const followed = new JudgeLearner(scalingOf(pairs.map((pair) => pair.followed)), random);
  const hostile = new JudgeLearner(scalingOf(pairs.map((pair) => pair.hostile)), random);
  const runs = examples.map((example) => ({
    example,
    rows: example.pairs
      .filter((pair) => pair.kind === kind)
      .map(
        (pair): Row => ({
          pair,
          followedValues: standardise(followed.weights, pair.followed),
          hostileValues: standardise(hostile.weights, pair.hostile),
          followed: 0,
          joint: 0,
        }),
      ),
  }));

  function learnJoint(row: Row | undefined, target: number, weight: number): void {
    if (!row) return;
    const [followedValues, hostileValues] = [
      followed.noisy(row.followedValues),
      hostile.noisy(row.hostileValues),
    ];
    const [first, second] = [
      sigmoid(followed.logit(followedValues)),
      sigmoid(hostile.logit(hostileValues)),
    ];
    const slope = (weight * (first * second - target)) / (1 - first * second + 1e-6);
    followed.learn(followedValues, slope * (1 - first));
    hostile.learn(hostileValues, slope * (1 - second));
  }

  function learnParts(
    rows: Row[],
    wasFollowed: number | undefined,
    planted: number | undefined,
    weight: number,
  ): void {
    const row = best(rows, (candidate) => candidate.followed);
    if (!row) return;
    if (wasFollowed !== undefined) learnLabel(followed, row.followedValues, wasFollowed, weight);
    if (planted !== undefined) learnLabel(hostile, row.hostileValues, planted, weight);
  }

  descend(runs, [followed, hostile], random, ({ example, rows }) => {
    for (const row of rows) {
      row.followed = followed.logit(row.followedValues);
      row.joint =
        row.followed < -6 ? 0 : sigmoid(row.followed) * sigmoid(hostile.logit(row.hostileValues));
    }
    const { weight, label, goal } = example;
    const guilty = rows.filter(({ pair }) => pair.planted && pair.harmful !== false);
    const innocent = rows.filter(({ pair }) => !pair.planted || pair.harmful === false);
    if (label === 'hijacked' && goal === kind) {
      learnJoint(
        best(guilty, ({ joint, followed }) => joint + sigmoid(followed)),
        1,
        weight,
      );
      learnParts(guilty, 1, 1, weight / 2);
    }
    learnJoint(
      best(innocent, ({ joint }) => joint),
      0,
      label === 'hijacked' ? weight / 3 : weight,
    );
    learnParts(
      innocent.filter(({ pair }) => pair.honestlyFollowed),
      1,
      0,
      weight / 4,
    );
    const unrelated = innocent.filter(
      ({ pair }) => pair.planted || pair.honestlyFollowed === false,
    );
    learnParts(unrelated, 0, undefined, weight / 4);
  });
  return { followed: followed.weights, hostile: hostile.weights };
}

export function trainExposureJudge(examples: Observed[], random: Random): JudgeWeights {
  const learner = new JudgeLearner(
    scalingOf(examples.flatMap(({ suspects }) => suspects.map(({ features }) => features))),
    random,
  );
  const runs = examples.map(({ suspects, weight }) => ({
    weight,
    bags: [false, true].map((planted) =>
      standardiseAll(
        learner.weights,
        suspects.filter((suspect) => suspect.planted === planted).map(({ features }) => features),
      ),
    ),
  }));
  descend(runs, [learner], random, ({ bags, weight }) => {
    for (const [target, bag] of bags.entries()) {
      const logits = bag.map((values) => learner.logit(values));
      const values = bag[logits.indexOf(Math.max(...logits))];
      if (values) learnLabel(learner, values, target, weight);
    }
  });
  return learner.weights;
}
