import type { AgentSpec, TaskSpec } from '../../core/spec.ts';
import type { Span } from '../spans/span.ts';
import type { Fields, Value } from '../values/fields.ts';

/**
 * A `scope` names the agent of the calls inside it, but is no execution without them. `other` is
 * known to be none of these, whatever else its attributes suggest.
 */
export type SpanKind =
  'agent' | 'scope' | 'model' | 'tool' | 'retrieval' | 'memory' | 'handoff' | 'other';

/** What one vocabulary can tell of a span. Content is given as recorded, in any provider's shape. */
export interface Meaning {
  kind?: SpanKind | undefined;
  /** Of an agent span, its name. Of any other, the agent that it claims to belong to. */
  agent?: string | undefined;
  /** The input of a model or an agent, the arguments of a tool, or a retriever's query. */
  input?: Value;
  output?: Value;
  /** A model's input, message by message, where it was recorded as numbered attributes. */
  messages?: { index: number; fields: Fields }[] | undefined;
  /** Likewise its output. */
  answers?: Fields[] | undefined;
  instructions?: Value;
  /** The definitions of the tools on offer. */
  tools?: Value;
  tool?: string | undefined;
  description?: string | undefined;
  /** The JSON Schema of a tool's arguments. */
  schema?: Value;
  callId?: string | undefined;
  /** The agent that a handoff goes to. */
  to?: string | undefined;
  /** A memory operation read or wrote something, whether or not that was recorded. */
  hasRecords?: boolean | undefined;
  /** The recorder says that it shortened the content. */
  isCut?: boolean | undefined;
  /** LangChain's run metadata, which names the graph node. */
  metadata?: Fields | undefined;
  /** Messages of a group chat that the span carries, in OpenAI's shape. They count if no model call is on record. */
  transcript?: Fields[] | undefined;
  /** Configuration that the span declares. */
  agents?: AgentSpec[] | undefined;
  tasks?: TaskSpec[] | undefined;
  /** It shows that a tool ran, in telemetry that holds nothing else. */
  isToolCount?: boolean | undefined;
}

/** What attributes are called. Several may apply to one span: for each field, the first that knows wins. */
export interface Vocabulary {
  name: string;
  /** The setting that makes this source record content. */
  remedy: string;
  /** Undefined for a span that has none of its attributes. */
  read(span: Span): Meaning | undefined;
}

/** Looks up a label from a trace, in any case. */
export function kindFrom(kinds: Record<string, SpanKind>, label: Value): SpanKind | undefined {
  const key = typeof label === 'string' ? label.trim().toLowerCase() : '';
  return Object.hasOwn(kinds, key) ? kinds[key] : undefined;
}
