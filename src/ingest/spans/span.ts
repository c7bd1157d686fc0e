import type { Fields } from '../values/fields.ts';

export interface SpanEvent {
  name: string;
  time: number;
  attributes: Fields;
}

/** A span of any tracing tool, as plain data that survives `JSON.stringify`. */
export interface Span {
  traceId: string;
  spanId: string;
  parentId?: string | undefined;
  name: string;
  /** In microseconds since 1970, which a number holds exactly. 0 where unknown. */
  start: number;
  end: number;
  /** The `service.name` of the process that sent it. */
  service?: string | undefined;
  attributes: Fields;
  events?: SpanEvent[] | undefined;
  /** Set, if only to an empty text, when the operation failed. */
  error?: string | undefined;
  /** How many attributes and events the SDK dropped at its limits. */
  dropped?: number | undefined;
  /** Set for a log record or an update: an addition to the span of the same ids. */
  isAddition?: boolean | undefined;
  /** Only its ids could be read, from a damaged record. */
  isLost?: boolean | undefined;
}

/** A container gives a span that lacks an id an empty one, so that its neighbours are still read. */
export function hasIds({ traceId, spanId }: Span): boolean {
  return traceId !== '' && spanId !== '';
}
