import { existsSync } from 'node:fs';
import { basename, dirname, join, resolve } from 'node:path';
import { InputError, UsageError } from '../core/errors.ts';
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
export function findLabelFile(runsFile: string): string | undefined {
  return [`${stemOf(runsFile)}.labels`, 'labels']
    .flatMap((name) => extensions.map((end) => join(dirname(runsFile), `${name}.${end}`)))
    .find((path) => existsSync(path));
}

/** By the run's id, or else by the name of its file. */
export function labelFor(run: Run, labels: Map<string, Label>): Label | undefined {
  const file = run.source?.file ?? '-';
  return labels.get(run.id) ?? labels.get(basename(file)) ?? labels.get(stemOf(file));
}

export interface LabelledRun {
  run: Run;
  label: Label;
  labelFile: string;
}

interface LabelSet {
  labels: Map<string, Label>;
  unused: Set<string>;
}

/** Pairs each run with its label. Runs and labels left without a partner are errors, at the end. */
export async function* readLabelledRuns(
  paths: string[],
  options: { labels?: string | undefined } & Parameters<typeof readRuns>[1] = {},
): AsyncGenerator<LabelledRun | InputError> {
  const { labels: given, onSkip } = options;
  const sets = new Map<string, LabelSet>();
  const unlabelled = new Map<string, string[]>();
  async function open(path: string): Promise<LabelSet> {
    const known = sets.get(path);
    if (known) return known;
    const labels = await readLabels(path);
    const set = { labels, unused: new Set(labels.keys()) };
    sets.set(path, set);
    return set;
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
    const file = run.source?.file ?? '-';
    const path = given ?? findLabelFile(file);
    if (path === undefined) {
      const beside = existsSync(file)
        ? `put ${stemOf(file)}.labels.jsonl or .csv beside it, or `
        : '';
      throw new UsageError(`no labels for ${file}: ${beside}pass --labels`);
    }
    const { labels, unused } = await open(path);
    const label = labelFor(run, labels);
    if (label) {
      unused.delete(label.id);
      yield { run, label, labelFile: path };
    } else {
      const ids = unlabelled.get(path) ?? [];
      ids.push(run.id);
      unlabelled.set(path, ids);
    }
  }

  for (const [file, { unused }] of sets) {
    const ids = unlabelled.get(file);
    if (ids) yield new UnmatchedLabels(file, `no label for ${some(ids, 'run')}`);
    if (unused.size > 0)
      yield new UnmatchedLabels(file, `no run for ${some([...unused], 'label')}`);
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
