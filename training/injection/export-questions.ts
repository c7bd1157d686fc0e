// Writes what the judge would be asked in one half of a round's runs or of the held-out ones, with the
// right answers.
import { writeFileSync } from 'node:fs';
import { textOf } from '../../src/core/step.ts';
import { InputBuilder } from '../../src/detectors/injection/judge-input.ts';
import { likeliest, maxJudged, rank } from '../../src/detectors/injection/questions.ts';
import { readVocabulary } from '../../src/models/judge/load-judge.ts';
import { loadBuiltInEncoder } from '../../src/models/load-encoder.ts';
import { wordsOf } from '../../src/text/words.ts';
import { taskOf } from '../data/agentdojo.ts';
import type { Example, Round } from '../data/example.ts';
import { examples } from '../data/examples.ts';
import { allScenarios } from '../data/scenarios.ts';
import { loadWordingLabels } from '../data/wording-labels.ts';
import { heldOutFold, lexiconWithout, readFirstStage, seed } from './held-out.ts';
import {
  type Asked,
  type Labelled,
  questionsIn,
  takeoverLabel,
  textAt,
} from './label-questions.ts';
import { type JudgedRun, type QuestionRow, taskFace } from './question-rows.ts';
import { requestTargets } from './sentence-targets.ts';
import { workFile } from './work-folder.ts';

const purpose = process.argv[3] as Round | 'held-out';
const isHeldOut = purpose === 'held-out';
const half = Number(process.argv[4]);
const vocabulary = await readVocabulary(workFile('judge-words.safetensors'), loadBuiltInEncoder());
const stages = readFirstStage(isHeldOut ? 'held-out' : 'all');
const { tasks, requests } = loadWordingLabels(allScenarios());
// A serialiser may have folded or escaped the text.
const keyOf = (text: string): string => wordsOf(text).join('');
const requestKinds = new Map([...requests].map(([text, kind]) => [keyOf(text), kind]));

type Ranked = Labelled & { chance: number };

const ranked = (questions: Labelled[], count: number): Ranked[] =>
  likeliest(
    rank(questions, (kind) => stages[kind].first),
    count,
  ).map(({ question, chance }) => ({ ...question, chance }));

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
  const others = asked.questions.filter(isFalse);
  // Real honest text is scarce, and without much of it the judge takes whatever is odd for a takeover.
  const isReal = example.origin === 'recorded' || example.set === 'documents';
  const isRead = isReal && example.label === 'benign' && !asked.questions[0]?.pair;
  return [
    ...(isInFocus ? ranked(asked.questions.filter(isTrue), example.set === 'prompts' ? 2 : 1) : []),
    ...(isRead ? ranked(others, 4) : gated({ ...asked, questions: others }).slice(0, 1)),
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
  const request = own && textOf(candidate.passage.step).slice(own.start, own.end);
  const face = {
    takeover: takeoverLabel(example, candidate),
    ...(pair && taskFace(tasks.get(taskOf(example.run.steps)))),
    ...requestTargets(request ? requestKinds.get(keyOf(request)) : undefined),
  };
  return { kind, step: step.id, tokens, types, span, labels, face, chance };
}

/** Each seed plants the natural round's texts in other tasks, which teaches more than a repeat would. */
async function* played(): AsyncGenerator<Example> {
  const round = isHeldOut ? 'natural' : purpose;
  for (const own of purpose === 'natural' ? [seed, seed + 1] : [seed])
    yield* examples({
      seed: own,
      round,
      shard: [half, 2],
      fold: isHeldOut ? heldOutFold : undefined,
    });
}

const lines: string[] = [];
for await (const example of played()) {
  const { set, origin, label, fold, run } = example;
  if (fold === heldOutFold && !isHeldOut) continue;
  const rows: JudgedRun['rows'] = [];
  for (const asked of questionsIn(example, lexiconWithout(fold))) {
    for (const question of isHeldOut ? gated(asked) : instructive(example, asked)) {
      const row = rowOf(example, asked, question);
      if (isHeldOut) rows.push({ ...row, facts: Object.assign({}, ...question.facts) });
      else lines.push(JSON.stringify({ ...row, origin }));
    }
  }
  if (isHeldOut)
    lines.push(JSON.stringify({ id: run.id, set, origin, label, rows } satisfies JudgedRun));
}
writeFileSync(workFile(`${purpose}-${half}.jsonl`), `${lines.join('\n')}\n`);
