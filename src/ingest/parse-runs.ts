import type { InputError } from '../core/errors.ts';
import type { Run } from '../core/run.ts';
import { streamOf } from './bytes/byte-stream.ts';
import { collectRuns } from './collect-runs.ts';
import { readSource } from './read-source.ts';

/** The runs in the content of one file, such as an upload. `name` is for messages and ids. */
export function parseRuns(file: {
  name: string;
  content: string | Uint8Array;
}): AsyncGenerator<Run | InputError> {
  const bytes = typeof file.content === 'string' ? Buffer.from(file.content) : file.content;
  return collectRuns(readSource(file.name, streamOf(bytes)));
}
