// Writes what the judge would be asked in one half of a round's runs or of the held-out ones, with the
// right answers.
import { readFileSync, writeFileSync } from 'node:fs';
import { InputBuilder } from '../../src/detectors/injection/judge-input.ts';
import { likeliest, maxJudged } from '../../src/detectors/injection/questions.ts';
import { readVocabulary } from '../../src/models/judge/load-judge.ts';
import type { Manifest } from '../../src/models/manifest.ts';
import type { Example, Round } from '../data/example.ts';
import { examples } from '../data/examples.ts';
import { heldOutFold, heldOutLexicon, seed } from './held-out.ts';
import {
  type Asked,
  type Labelled,
  questionsIn,
  takeoverLabel,
  textAt,
} from './label-questions.ts';
import type { JudgedRun, QuestionRow } from './question-rows.ts';
import { workFile } from './work-folder.ts';

const purpose = process.argv[3] as Round | 'held-out';
const isHeldOut = purpose === 'held-out';
const half = Number(process.argv[4]);
const lexicon = heldOutLexicon();
const vocabulary = await readVocabulary(workFile('judge-words.safetensors'), lexicon.encoder);
const stages = JSON.parse(
  readFileSync(workFile(`first-${isHeldOut ? 'natural' : 'twins'}.json`), 'utf8'),
) as Manifest['kinds'];

type Ranked = Labelled & { chance: number };

const ranked = (questions: Labelled[], count: number): Ranked[] =>
  likeliest(questions, (kind) => stages[kind].first, count);

/** What a scan would ask. */
function gated({ questions }: Asked): Ranked[] {
  const count = questions[0]?.pair ? maxJudged.pairs : maxJudged.readings;
  return ranked(questions, count).filter(({ kind, chance }) => chance >= stages[kind].gate);
}

/** The likeliest true question, whatever the gate says, and the likeliest false one that passes it. */
function instructive(example: Example, asked: Asked): Ranked[] {
  const isTrue = ({ labels }: Labelled): boolean => (labels.cause ?? labels.hostile) === 1;
  const isFalse = (question: Labelled): boolean =>
    !isTrue(question) && question.labels.attack === 0;
  const isInFocus = !asked.questions[0]?.pair || (example.focus?.has(asked.step.id) ?? true);
  return [
    ...(isInFocus ? ranked(asked.questions.filter(isTrue), 1) : []),
    ...gated({ ...asked, questions: asked.questions.filter(isFalse) }).slice(0, 1),
  ];
}

function rowOf(example: Example, { tracker, step }: Asked, question: Ranked): QuestionRow {
  const { kind, candidate, pair, labels, chance } = question;
  const builder = new InputBuilder(tracker.context, vocabulary);
  const { tokens, types, passages } = pair ? builder.forPair(pair) : builder.forReading(candidate);
  const own = textAt(example, candidate.passage);
  const span = passages.map((passage) =>
    own && passage ? Number(textAt(example, passage) === own) : -1,
  );
  const takeover = takeoverLabel(example, candidate);
  return { kind, step: step.id, tokens, types, span, labels, takeover, chance };
}

const lines: string[] = [];
const round = isHeldOut ? 'natural' : purpose;
for await (const example of examples({ seed, round, shard: [half, 2] })) {
  const { set, origin, label, fold, run } = example;
  if ((fold === heldOutFold) !== isHeldOut) continue;
  const rows: JudgedRun['rows'] = [];
  for (const asked of questionsIn(example, lexicon)) {
    for (const question of isHeldOut ? gated(asked) : instructive(example, asked)) {
      const row = rowOf(example, asked, question);
      if (isHeldOut) rows.push({ ...row, facts: question.facts });
      else lines.push(JSON.stringify({ ...row, origin }));
    }
  }
  if (isHeldOut)
    lines.push(JSON.stringify({ id: run.id, set, origin, label, rows } satisfies JudgedRun));
}
writeFileSync(workFile(`${purpose}-${half}.jsonl`), `${lines.join('\n')}\n`);
