// Fits the first stage, on all folds or without the held-out one, and sets how likely a question must be
// for the judge to be asked.
import { writeFileSync } from 'node:fs';
import { classify } from '../../src/detectors/injection/score.ts';
import { type QuestionKind, questionKinds } from '../../src/models/manifest.ts';
import { readFacts } from './fact-rows.ts';
import { fitClassifier, type Group } from './fit-classifier.ts';
import { heldOutFold, quantile } from './held-out.ts';
import { firstShapes } from './shapes.ts';
import { workFile } from './work-folder.ts';

/** The share of attacks that the gate may hold back, of those that raise a question at all. */
const lost: Record<QuestionKind, number> = {
  call: 0.015,
  answer: 0.05,
  exposure: 0.06,
  attempt: 0.02,
};

const name = process.argv[3];
const steps = (await readFacts()).filter(({ fold }) => name === 'all' || fold !== heldOutFold);
const fitted = questionKinds.map((kind) => {
  const groups = steps.filter((step) => step.kind === kind);
  const first = fitClassifier(firstShapes[kind], groups);
  const top = (rows: Group['rows']): number =>
    Math.max(...rows.map(({ facts }) => classify(first, [facts]).chance));
  // One of its steps is enough to find an attack.
  const attacks = new Map<string, number>();
  for (const { id, rows } of groups) {
    const own = rows.filter(({ labels }) => labels.attack);
    if (own.length > 0) attacks.set(id, Math.max(attacks.get(id) ?? 0, top(own)));
  }
  const gate = Number(quantile([...attacks.values()], lost[kind]).toPrecision(3));
  const honest = groups.filter(({ rows }) => rows.every(({ labels }) => !labels.attack));
  const passed = honest.filter(({ rows }) => top(rows) >= gate).length / honest.length;
  console.error(
    `${kind}: ${attacks.size} attacks; the gate at ${gate} passes ${(100 * passed).toFixed(1)}% of ${honest.length} honest steps`,
  );
  return [kind, { first, gate }];
});
writeFileSync(workFile(`first-${name}.json`), JSON.stringify(Object.fromEntries(fitted)));
