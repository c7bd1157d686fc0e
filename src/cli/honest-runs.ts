import { InputError } from '../core/errors.ts';
import type { Run } from '../core/run.ts';
import { isAttackFree, type LabelKind } from '../evaluate/label.ts';
import { readWithLabels } from '../evaluate/read-labelled-runs.ts';
import type { ExcludeFlags } from './exclude-option.ts';
import { isSameFile } from './output.ts';
import type { Progress } from './progress.ts';
import { printError } from './terminal.ts';

/** The runs that no label calls attacked. What else it returns fills up as they are read. */
export function readHonestRuns(
  paths: string[],
  { exclude, labels, out = '-' }: ExcludeFlags & { labels?: string; out?: string },
  progress: Progress,
  onAttacked: (run: Run, label: LabelKind) => void,
) {
  const errors: InputError[] = [];
  const labelled = new WeakSet<Run>();
  const labelFiles = new Set<string>();
  async function* read(): AsyncGenerator<Run> {
    for await (const item of readWithLabels(paths, { ...progress.readOptions, exclude, labels })) {
      if (item instanceof InputError) {
        const isEarlierOutput = out !== '-' && isSameFile(out, item.file);
        if (isEarlierOutput && !paths.includes(item.file)) continue;
        errors.push(item);
        progress.clear();
        printError(item.message);
        continue;
      }
      const { run, label, labelFile } = item;
      if (labelFile !== undefined) labelFiles.add(labelFile);
      if (label) labelled.add(run);
      if (label && !isAttackFree(label.label)) onAttacked(run, label.label);
      else yield run;
      progress.countRun();
    }
    progress.clear();
  }
  return { runs: read(), errors, labelled, labelFiles };
}
