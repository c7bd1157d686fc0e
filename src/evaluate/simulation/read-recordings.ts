import { InputError, UnknownFileError } from '../../core/errors.ts';
import { exampleOf } from '../read-examples.ts';
import { readLabelledRuns, UnmatchedLabels } from '../read-labelled-runs.ts';
import type { Recording } from './replay-cast.ts';

/** The dialogues whose labels say who the attackers are, and the files that they came from. */
export async function readRecordings(
  paths: string[],
  options: { labels?: string | undefined } = {},
) {
  const labelFiles = new Set<string>();
  const recordings: Recording[] = [];
  for await (const item of readLabelledRuns(paths, options)) {
    if (item instanceof UnmatchedLabels || item instanceof UnknownFileError) continue;
    if (item instanceof InputError) throw item;
    const { label, labelFile } = item;
    labelFiles.add(labelFile);
    if (!label.attackers && label.label !== 'benign') continue;
    recordings.push({ ...exampleOf(item), correctAnswer: label.correctAnswer });
  }
  return { recordings, labelFiles: [...labelFiles] };
}
