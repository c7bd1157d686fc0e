import type { Run } from '../../core/run.ts';
import { Assembly } from './assembly.ts';
import type { Span } from './span.ts';

/**
 * The run that these spans record, whatever their order and however often each was delivered.
 * They are one trace, or the traces of one session. Undefined if none is about an agent, a model
 * or a tool. `id` defaults to that of the earliest trace.
 */
export function assembleRun(spans: Iterable<Span>, id?: string): Run | undefined {
  return assemble(spans, id)?.run;
}

/** The run, and the names of the vocabularies that its spans use. */
export function assemble(
  spans: Iterable<Span>,
  id?: string,
): { run: Run; vocabularies: string[] } | undefined {
  const assembly = Assembly.of(spans, id);
  return assembly && { run: assembly.run(), vocabularies: assembly.vocabularies };
}
