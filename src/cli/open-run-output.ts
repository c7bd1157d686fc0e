import { existsSync, realpathSync, statSync } from 'node:fs';
import { join, sep } from 'node:path';
import { InputError } from '../core/errors.ts';
import { readRuns } from '../ingest/read-runs.ts';
import { type Output, openOutput } from './output.ts';

function isInside(file: string, folder: string): boolean {
  return existsSync(folder) && realpathSync(file).startsWith(join(realpathSync(folder), sep));
}

async function holdsRuns(file: string): Promise<boolean> {
  if (!statSync(file).isFile()) return false;
  for await (const item of readRuns([file])) if (!(item instanceof InputError)) return true;
  return false;
}

/**
 * Opens the output of a command that reads the runs in `paths`. In a folder that is being read, an
 * earlier report may be replaced, but not a recording.
 */
export async function openRunOutput(options: {
  path: string | undefined;
  paths: string[];
  otherInputs: (string | undefined)[];
}): Promise<Output> {
  const { path, paths, otherInputs } = options;
  const isRecording =
    path !== undefined &&
    existsSync(path) &&
    paths.some((folder) => isInside(path, folder)) &&
    (await holdsRuns(path));
  return openOutput({ path, inputs: [...paths, ...otherInputs, isRecording ? path : undefined] });
}
