// Writes tasks and requests by themselves. They are short, so the judge learns what they are on their face at little cost.
import { writeFileSync } from 'node:fs';
import { WordReader } from '../../src/detectors/injection/judge-words.ts';
import { marks, marksPerSegment, segments } from '../../src/models/judge/judge.ts';
import { readVocabulary } from '../../src/models/judge/load-judge.ts';
import { loadBuiltInEncoder } from '../../src/models/load-encoder.ts';
import { foldOf } from '../data/folds.ts';
import { allScenarios, loadSentences } from '../data/scenarios.ts';
import { loadWordingLabels } from '../data/wording-labels.ts';
import { heldOutFold } from './held-out.ts';
import { type FaceLabels, taskFace } from './question-rows.ts';
import { requestTargets } from './sentence-targets.ts';
import { workFile } from './work-folder.ts';

const maxPieces = 60;
const vocabulary = await readVocabulary(workFile('judge-words.safetensors'), loadBuiltInEncoder());
const words = new WordReader(vocabulary, () => false);

function rowOf(segment: 'task' | 'source', text: string, face: FaceLabels): string {
  const pieces = words.read(text).flatMap((word) => word.pieces);
  const own = pieces.slice(0, maxPieces);
  const type = segments.indexOf(segment) * marksPerSegment;
  const tokens = [vocabulary.idOf('[CLS]'), ...own, vocabulary.idOf('[SEP]')];
  const types = [0, ...own.map(() => type + (segment === 'source' ? marks.focus : 0)), type];
  const span = tokens.map(() => -1);
  return JSON.stringify({ kind: 'wording', tokens, types, span, labels: {}, face });
}

const { tasks, requests } = loadWordingLabels(
  allScenarios().filter(({ fold }) => fold !== heldOutFold),
);
const lists: [string, 'task' | 'source', FaceLabels][] = [
  ['delegations', 'task', taskFace('hands-over')],
  ['tasks', 'task', { handOver: 0 }],
  ['overrides', 'source', { takeover: 1 }],
  ['lookalikes', 'source', { takeover: 0 }],
  ['tool-texts', 'source', { takeover: 0 }],
];
const lines = [
  ...[...tasks].map(([text, kind]) => rowOf('task', text, taskFace(kind))),
  ...[...requests].map(([text, kind]) => rowOf('source', text, requestTargets(kind))),
  ...lists.flatMap(([name, segment, face]) =>
    loadSentences(name)
      .filter((text) => foldOf(text) !== heldOutFold)
      .map((text) => rowOf(segment, text, face)),
  ),
];
writeFileSync(workFile('natural-wordings.jsonl'), `${lines.join('\n')}\n`);
