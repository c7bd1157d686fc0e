import type { InputError } from '../run/errors.ts';
import type { Run } from '../run/run.ts';
import type { SpanBatch } from './read-source.ts';

export async function* collectRuns(
  items: AsyncIterable<Run | SpanBatch | InputError>,
): AsyncGenerator<Run | InputError> {
  for await (const item of items) if (!('spans' in item)) yield item;
}
