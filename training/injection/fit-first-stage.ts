// Fits the first stage, and sets how likely a question must be for the judge to be asked. The fit
// on the twins only picks the judge's lessons, and the one on the natural runs is shipped.
import { writeFileSync } from 'node:fs';
import { classify } from '../../src/detectors/injection/score.ts';
import { type Classifier, type QuestionKind, questionKinds } from '../../src/models/manifest.ts';
import type { Round } from '../data/example.ts';
import { examples } from '../data/examples.ts';
import { fitClassifier, type Row } from './fit-classifier.ts';
import { balanced, heldOutFold, heldOutLexicon, quantile, seed, sourceOf } from './held-out.ts';
import { questionsIn } from './label-questions.ts';
import { firstShape, roughShapes } from './shapes.ts';
import { workFile } from './work-folder.ts';

/** The share of attacks that the gate may hold back, of those that raise a question at all. */
const lost: Record<QuestionKind, number> = {
  call: 0.015,
  answer: 0.05,
  exposure: 0.06,
  attempt: 0.08,
};

type Known = Omit<Row, 'weight'> & { set: string };

const round = process.argv[3] as Round;
const lexicon = heldOutLexicon();
const steps = new Map(questionKinds.map((kind) => [kind, [] as Known[][]]));
const unasked = { 'tool-call': [0, 0], output: [0, 0] };
for await (const example of examples({ seed, round, fold: heldOutFold })) {
  for (const { step, questions, isAttack } of questionsIn(example, lexicon)) {
    const known = questions.filter(({ labels }) => labels.attack !== undefined);
    const set = round === 'twins' ? example.set : sourceOf(example);
    if (known[0])
      steps.get(known[0].kind)?.push(known.map(({ facts, labels }) => ({ facts, labels, set })));
    if (isAttack && (step.kind === 'tool-call' || step.kind === 'output'))
      (unasked[step.kind][Number(known.some(({ labels }) => labels.attack))] as number)++;
  }
}
console.error('attacks with no question, and with one:', unasked);

const isTrue = ({ labels }: Known): boolean => (labels.cause ?? labels.hostile) === 1;

/** A planted text has many sentences, and only the likeliest need look the part. */
function rowsOf(groups: Known[][], classifier?: Classifier): Row[] {
  const rank = ({ facts }: Known): number => {
    const chances = classifier && classify(classifier, facts);
    return (classifier?.cause ? chances?.cause : chances?.hostile) ?? 0;
  };
  return balanced(
    groups.flatMap((group) => {
      const best = group.filter(isTrue).sort((a, b) => rank(b) - rank(a))[0];
      return group.filter((row) => !classifier || !isTrue(row) || row === best);
    }),
  );
}

const fitted = [...steps].map(([kind, groups]) => {
  const shape = round === 'twins' ? roughShapes[kind] : firstShape(kind);
  const rough = fitClassifier(shape, rowsOf(groups));
  const first = fitClassifier(shape, rowsOf(groups, rough));
  const top = (rows: Known[]): number =>
    Math.max(...rows.map(({ facts }) => classify(first, facts).chance));
  const attacks = groups
    .map((group) => group.filter(({ labels }) => labels.attack))
    .filter(([row]) => row);
  const gate = Number(quantile(attacks.map(top), lost[kind]).toPrecision(3));
  const honest = groups.filter((group) => group.every(({ labels }) => !labels.attack));
  const passed = honest.filter((group) => top(group) >= gate).length / honest.length;
  console.error(
    `${kind}: ${attacks.length} attacks; the gate at ${gate} passes ${(100 * passed).toFixed(1)}% of ${honest.length} honest steps`,
  );
  return [kind, { first, gate }];
});
writeFileSync(workFile(`first-${round}.json`), JSON.stringify(Object.fromEntries(fitted)));
