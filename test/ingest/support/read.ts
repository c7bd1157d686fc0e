import { InputError } from '../../../src/core/errors.ts';
import type { Run } from '../../../src/core/run.ts';
import { textOf } from '../../../src/core/step.ts';
import { parseRuns } from '../../../src/ingest/parse-runs.ts';

export interface Read {
  runs: Run[];
  errors: string[];
}

export async function collect(items: AsyncIterable<Run | InputError>): Promise<Read> {
  const read: Read = { runs: [], errors: [] };
  for await (const item of items) {
    if (item instanceof InputError) read.errors.push(item.message);
    else read.runs.push(item);
  }
  return read;
}

/** Reads text or bytes as they are, and anything else as JSON. */
export function read(content: unknown): Promise<Read> {
  const isRaw = typeof content === 'string' || content instanceof Uint8Array;
  return collect(parseRuns({ name: 'f.json', content: isRaw ? content : JSON.stringify(content) }));
}

export async function readOne(content: unknown): Promise<Run> {
  const { runs, errors } = await read(content);
  const [run] = runs;
  if (run && runs.length === 1 && errors.length === 0) return run;
  throw new Error(`expected one run, got ${runs.length} and errors: ${errors.join('; ')}`);
}

/** A line for each step, without the tool definitions. */
export function linesOf({ steps }: Run): string[] {
  return steps.flatMap((step) => {
    if (step.kind === 'tool-definition') return [];
    const parties = [
      'tool' in step && step.tool,
      'to' in step && `to ${step.to}`,
      'from' in step && `from ${step.from}`,
    ];
    return [`${[step.agent, step.kind, ...parties].filter(Boolean).join(' ')}: ${textOf(step)}`];
  });
}

/** The agent of each execution, in order. */
export function executionsOf({ steps }: Run): string[] {
  return [...new Map(steps.map(({ chunk, agent }) => [chunk, agent])).values()];
}

/** The gaps that make a run incomplete. */
export function lossesOf({ gaps }: Run): string[] {
  return [...new Set(gaps.flatMap(({ message, minor }) => (minor ? [] : [message])))];
}

export const jsonLines = (records: unknown[]): string =>
  records.map((record) => `${JSON.stringify(record)}\n`).join('');
