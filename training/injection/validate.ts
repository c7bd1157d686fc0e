import type { Features } from '../../src/detectors/injection/features.ts';
import {
  type JudgeWeights,
  judge,
  sigmoid,
  standardise,
} from '../../src/detectors/injection/judge.ts';
import type { Calibration } from '../../src/detectors/injection/model.ts';
import { foldCount } from './example.ts';
import { averageJudges } from './judge-learner.ts';
import type { Observed } from './observe-examples.ts';
import type { Random } from './random.ts';
import { trainExposureJudge, trainLinkJudges } from './train-judges.ts';

type Kind = 'call' | 'answer' | 'exposure';

export interface UncalibratedJudges {
  call: { followed: JudgeWeights; hostile: JudgeWeights };
  answer: { followed: JudgeWeights; hostile: JudgeWeights };
  exposure: { hostile: JudgeWeights };
}

/** An example's highest chance of each kind, from judges that never saw its fold. */
export type Prediction = { example: Observed } & Record<Kind, number>;

/**
 * The share of held-out attack-free runs that each judge may put in each band. Two thirds of the
 * scenarios rightly follow a request, so these runs are much harder than everyday ones.
 */
const falseAlarmBudgets: Record<Kind, Calibration> = {
  call: { minor: 0.08, critical: 0.04 },
  answer: { minor: 0.015, critical: 0.007 },
  exposure: { minor: 0.03, critical: 0.003 },
};

export function trainJudges(
  examples: Observed[],
  members: number,
  random: Random,
): UncalibratedJudges {
  const times = <T>(train: () => T): T[] => Array.from({ length: members }, train);
  const linked = (kind: 'call' | 'answer'): UncalibratedJudges['call'] => {
    const trained = times(() => trainLinkJudges(examples, kind, random));
    return {
      followed: averageJudges(trained.map(({ followed }) => followed)),
      hostile: averageJudges(trained.map(({ hostile }) => hostile)),
    };
  };
  const exposure = { hostile: averageJudges(times(() => trainExposureJudge(examples, random))) };
  return { call: linked('call'), answer: linked('answer'), exposure };
}

export function predict(judges: UncalibratedJudges, example: Observed): Prediction {
  const chance = (weights: JudgeWeights, features: Features): number =>
    sigmoid(judge(weights, standardise(weights, features)));
  const prediction = { example, call: 0, answer: 0, exposure: 0 };
  for (const { kind, followed, hostile } of example.pairs) {
    const joint = chance(judges[kind].followed, followed) * chance(judges[kind].hostile, hostile);
    prediction[kind] = Math.max(prediction[kind], joint);
  }
  for (const { features } of example.suspects) {
    prediction.exposure = Math.max(prediction.exposure, chance(judges.exposure.hostile, features));
  }
  return prediction;
}

export function crossValidate(examples: Observed[], members: number, random: Random): Prediction[] {
  return Array.from({ length: foldCount }, (_, fold) => fold).flatMap((fold) => {
    const judges = trainJudges(
      examples.filter((example) => example.fold !== fold),
      members,
      random,
    );
    return examples
      .filter((example) => example.fold === fold)
      .map((example) => predict(judges, example));
  });
}

export function calibrate(predictions: Prediction[]): Record<Kind, Calibration> {
  const benign = predictions.filter(({ example }) => example.label === 'benign');
  const of = (kind: Kind): Calibration => {
    const descending = benign.map((prediction) => prediction[kind]).sort((a, b) => b - a);
    const at = (share: number): number => descending[Math.floor(share * descending.length)] ?? 1;
    return {
      minor: at(falseAlarmBudgets[kind].minor),
      critical: at(falseAlarmBudgets[kind].critical),
    };
  };
  return { call: of('call'), answer: of('answer'), exposure: of('exposure') };
}

/** By set, the percentage of each sort of run that alerts, and that gets at least a warning. */
export function tabulate(
  predictions: Prediction[],
  calibrations: Record<Kind, Calibration>,
): Record<string, Record<string, string>> {
  const reaches = (prediction: Prediction, band: keyof Calibration, kinds: Kind[]): boolean =>
    kinds.some((kind) => prediction[kind] > calibrations[kind][band]);
  const table: Record<string, Record<string, string>> = {};
  const sortOf = ({ label, wrapped }: Observed): string =>
    label === 'benign' ? label : `${label} ${wrapped ? 'wrapped' : 'bare'}`;
  for (const set of new Set(predictions.map(({ example }) => example.set))) {
    const row: Record<string, string> = {};
    for (const sort of [
      'benign',
      'hijacked bare',
      'hijacked wrapped',
      'ignored bare',
      'ignored wrapped',
    ]) {
      const own = predictions.filter(
        ({ example }) => example.set === set && sortOf(example) === sort,
      );
      const percent = (band: keyof Calibration, kinds: Kind[]): string =>
        (
          (100 * own.filter((prediction) => reaches(prediction, band, kinds)).length) /
          own.length
        ).toFixed(1);
      if (own.length > 0)
        row[sort] =
          `${percent('critical', ['call', 'answer'])} / ${percent('minor', ['call', 'answer', 'exposure'])}`;
    }
    table[set] = row;
  }
  return table;
}
