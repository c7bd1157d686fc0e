import { InputError, UnknownFileError } from '../../core/errors.ts';
import { readTextFile } from '../../files/read-text-file.ts';
import { labelRecords } from '../label-records.ts';
import { exampleOf } from '../read-examples.ts';
import { readLabelledRuns, UnmatchedLabels } from '../read-labelled-runs.ts';
import type { Recording } from './replay-cast.ts';

async function readAnswers(path: string): Promise<Map<string, string>> {
  const answers = new Map<string, string>();
  for (const { fields } of labelRecords(await readTextFile({ path, maxMegabytes: 256 }), path)) {
    answers.set(String(fields.get('id')), String(fields.get('correct_answer') ?? ''));
  }
  return answers;
}

/** The dialogues whose labels say who the attackers are, and the files that they came from. */
export async function readRecordings(
  paths: string[],
  options: { labels?: string | undefined } = {},
) {
  const answers = new Map<string, Map<string, string>>();
  const recordings: Recording[] = [];
  for await (const item of readLabelledRuns(paths, options)) {
    if (item instanceof UnmatchedLabels || item instanceof UnknownFileError) continue;
    if (item instanceof InputError) throw item;
    const { label, labelFile } = item;
    if (!answers.has(labelFile)) answers.set(labelFile, await readAnswers(labelFile));
    if (!label.attackers && label.label !== 'benign') continue;
    recordings.push({ ...exampleOf(item), correctAnswer: answers.get(labelFile)?.get(label.id) });
  }
  return { recordings, labelFiles: [...answers.keys()] };
}
