// Writes the facts and the right answers of every question in one half of the natural runs.
import { appendFileSync, writeFileSync } from 'node:fs';
import { factOf } from '../../src/models/logistic.ts';
import { examples } from '../data/examples.ts';
import type { StepRows } from './fact-rows.ts';
import { lexiconWithout, seed } from './held-out.ts';
import { questionsIn } from './label-questions.ts';
import { workFile } from './work-folder.ts';

const half = Number(process.argv[3]);
const file = workFile(`facts-${half}.jsonl`);
writeFileSync(file, '');
const attacks = { asked: 0, unasked: 0 };
for await (const example of examples({ seed, round: 'natural', shard: [half, 2] })) {
  const { set, fold, origin, label, run } = example;
  let lines = '';
  for (const { questions, isAttack } of questionsIn(example, lexiconWithout(fold))) {
    const known = questions.filter(({ labels }) => labels.attack !== undefined);
    if (isAttack) attacks[known.some(({ labels }) => labels.attack) ? 'asked' : 'unasked']++;
    if (!known[0]) continue;
    const names = [...new Set(known[0].facts.flatMap(Object.keys))];
    const rows = known.map(({ labels, facts }) => ({
      labels,
      values: names.map((name) => Math.round(1000 * factOf(facts, name)) / 1000),
    }));
    const step: StepRows = {
      id: run.id,
      set,
      fold,
      origin,
      label,
      kind: known[0].kind,
      names,
      rows,
    };
    lines += `${JSON.stringify(step)}\n`;
  }
  appendFileSync(file, lines);
}
console.error('steps with an attack:', attacks);
