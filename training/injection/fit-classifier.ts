import { type Facts, logitOf, type Scorer, sigmoid } from '../../src/models/logistic.ts';
import type { Classifier } from '../../src/models/manifest.ts';
import { fitScorer, type Row, type Shape } from './fit-scorer.ts';
import { sourceOf } from './held-out.ts';
import type { Labels } from './label-questions.ts';

export interface Shapes {
  cause?: Shape;
  hostile: Shape;
}

/** The questions of one kind that one step raises. */
export interface Group {
  set: string;
  rows: { facts: Facts; labels: Labels }[];
}

type Sourced = Row & { source: string };

/** Gives each source a say that grows only with the root of its size. */
function balanced(rows: Sourced[]): Row[] {
  const sizes = new Map<string, number>();
  for (const { source, weight } of rows) sizes.set(source, (sizes.get(source) ?? 0) + weight);
  return rows.map((row) => ({
    ...row,
    weight: row.weight / Math.sqrt(Math.max(400, sizes.get(row.source) ?? 0)),
  }));
}

function likeliest(rows: Group['rows'], scorer: Scorer): Group['rows'] {
  const ranked = rows.map((row) => ({ row, logit: logitOf(scorer, [row.facts]) }));
  return ranked
    .sort((a, b) => b.logit - a.logit)
    .slice(0, 1)
    .map(({ row }) => row);
}

/** A text has many sentences, and only the one that a rough fit likes best need look the part. */
function fitOnBest(shape: Shape, groups: Group[], label: keyof Labels): Scorer {
  const rowsOf = (rough?: Scorer): Row[] =>
    balanced(
      groups.flatMap((group) => {
        const [no = [], yes = []] = [0, 1].map((target) =>
          group.rows.filter(({ labels }) => labels[label] === target),
        );
        return [...no, ...(rough ? likeliest(yes, rough) : yes)].map(({ facts, labels }) => ({
          facts,
          target: labels[label] as number,
          weight: 1,
          source: sourceOf(group),
        }));
      }),
    );
  return fitScorer(shape, rowsOf(fitScorer({ ...shape, units: 0, members: 1 }, rowsOf())));
}

/**
 * Authority is a question only where an action follows a text. Of a recorded honest action, the
 * cause is not known, so it counts as an authorised one as far as it seems to have one.
 */
export function fitClassifier(shapes: Shapes, groups: Group[]): Classifier {
  if (!shapes.cause) return { hostile: fitOnBest(shapes.hostile, groups, 'hostile') };
  const cause = fitOnBest(shapes.cause, groups, 'cause');
  const followed = groups.flatMap((group) =>
    [1, undefined].flatMap((known) =>
      likeliest(
        group.rows.filter(({ labels }) => labels.cause === known),
        cause,
      ).map(({ facts, labels }) => ({
        facts,
        target: labels.hostile ?? 0,
        weight: known ?? sigmoid(logitOf(cause, [facts])) ** 2,
        source: sourceOf(group),
      })),
    ),
  );
  return { cause, hostile: fitScorer(shapes.hostile, balanced(followed)) };
}
