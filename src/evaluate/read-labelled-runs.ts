import { existsSync } from 'node:fs';
import { basename, dirname, join, resolve } from 'node:path';
import { InputError, UsageError } from '../core/errors.ts';
import { groupBy } from '../core/group-by.ts';
import { counted, listed } from '../core/phrases.ts';
import type { Run } from '../core/run.ts';
import { readRuns } from '../ingest/read-runs.ts';
import type { Label } from './label.ts';
import { readLabels } from './read-labels.ts';

const labelFileName = /(^|\.)labels\.(jsonl|csv|tsv|json)$/i;
const extensions = ['jsonl', 'csv', 'tsv', 'json'];

/** `a.runs.jsonl.gz` and `a.json` are both `a`. */
function stemOf(file: string): string {
  return basename(file).replace(/(\.runs)?(\.[a-z]+)?(\.gz)?$/i, '');
}

/** `NAME.labels.jsonl` beside `NAME.runs.jsonl.gz`, or else the folder's `labels.jsonl`; or CSV. */
function findLabelFile(runsFile: string): string | undefined {
  return [`${stemOf(runsFile)}.labels`, 'labels']
    .flatMap((name) => extensions.map((end) => join(dirname(runsFile), `${name}.${end}`)))
    .find((path) => existsSync(path));
}

/** By the run's id, or else by the name of its file. */
function labelFor(run: Run, labels: Map<string, Label>): Label | undefined {
  const file = run.source?.file ?? '-';
  return labels.get(run.id) ?? labels.get(basename(file)) ?? labels.get(stemOf(file));
}

export interface LabelledRun {
  run: Run;
  label: Label;
  labelFile: string;
}

type Reading = { labels?: string | undefined } & Parameters<typeof readRuns>[1];
type LabelSets = Map<string, Map<string, Label>>;

/** Each run with its label, if it has one. `sets` collects the label files, by path. */
export async function* readWithLabels(
  paths: string[],
  options: Reading = {},
  sets: LabelSets = new Map(),
): AsyncGenerator<(Pick<LabelledRun, 'run'> & Partial<LabelledRun>) | InputError> {
  const { labels: given, onSkip } = options;
  async function open(path: string): Promise<Map<string, Label>> {
    const labels = sets.get(path) ?? (await readLabels(path));
    sets.set(path, labels);
    return labels;
  }
  if (given !== undefined) await open(given);

  const isLabelFile = (file: string): boolean =>
    labelFileName.test(basename(file)) || (given !== undefined && resolve(given) === resolve(file));
  const skip: typeof onSkip = (skipped) => {
    if (!isLabelFile(skipped.file)) onSkip?.(skipped);
  };

  for await (const run of readRuns(paths, { ...options, onSkip: skip })) {
    if (run instanceof InputError) {
      if (!isLabelFile(run.file)) yield run;
      continue;
    }
    const labelFile = given ?? findLabelFile(run.source?.file ?? '-');
    if (labelFile === undefined) yield { run };
    else yield { run, labelFile, label: labelFor(run, await open(labelFile)) };
  }
}

/** Pairs each run with its label. Runs and labels left without a partner are errors, at the end. */
export async function* readLabelledRuns(
  paths: string[],
  options: Reading = {},
): AsyncGenerator<LabelledRun | InputError> {
  const sets: LabelSets = new Map();
  const used = new Set<Label>();
  const unlabelled: { id: string; labelFile: string }[] = [];
  for await (const item of readWithLabels(paths, options, sets)) {
    if (item instanceof InputError) {
      yield item;
      continue;
    }
    const { run, label, labelFile } = item;
    if (labelFile === undefined) {
      const file = run.source?.file ?? '-';
      const beside = existsSync(file)
        ? `put ${stemOf(file)}.labels.jsonl or .csv beside it, or `
        : '';
      throw new UsageError(`no labels for ${file}: ${beside}pass --labels`);
    }
    if (label) {
      used.add(label);
      yield { run, label, labelFile };
    } else unlabelled.push({ id: run.id, labelFile });
  }

  const byFile = groupBy(unlabelled, ({ labelFile }) => labelFile);
  for (const [file, labels] of sets) {
    const ids = byFile.get(file)?.map(({ id }) => id);
    if (ids) yield new UnmatchedLabels(file, `no label for ${some(ids, 'run')}`);
    const unused = [...labels.values()].filter((label) => !used.has(label)).map(({ id }) => id);
    if (unused.length > 0) yield new UnmatchedLabels(file, `no run for ${some(unused, 'label')}`);
  }
}

function some(ids: string[], noun: string): string {
  return `${counted(ids.length, noun)}, left out: ${listed(ids, 3)}`;
}

/** Runs without labels, or the reverse. Labelling only some runs is common, so it is no failure. */
export class UnmatchedLabels extends InputError {
  constructor(file: string, reason: string) {
    super({ file, reason });
  }
}
