import { decodeValue } from '../values/decode-value.ts';
import { fieldsOf, nameOf, type Value } from '../values/fields.ts';
import type { Span } from './span.ts';

const KEYS = [
  'session.id',
  'langfuse.session.id',
  'gcp.vertex.agent.session_id',
  'execution.id',
  'traceloop.association.properties.session_id',
  'traceloop.association.properties.thread_id',
  'langsmith.metadata.session_id',
  'langsmith.metadata.thread_id',
  'ai.telemetry.metadata.sessionId',
  'gen_ai.conversation.id',
];
const METADATA_KEYS = ['langsmith.metadata', 'langfuse.observation.metadata', 'metadata'];

/** The session or thread that a span says it belongs to. Traces that share one are one run. */
export function sessionOf({ name, attributes, parentId }: Span): string | undefined {
  for (const key of KEYS) {
    const session = usable(attributes[key]);
    if (session !== undefined) return session;
  }
  // AutoGen's runtime starts a trace for each message, and addresses it within a team.
  const team = name.startsWith('autogen ') ? /\(([\da-f-]{36})\)/.exec(name)?.[1] : undefined;
  if (team !== undefined || parentId !== undefined) return team;
  for (const key of METADATA_KEYS) {
    const { thread_id, session_id, conversation_id } = fieldsOf(decodeValue(attributes[key]));
    const session = usable(thread_id ?? session_id ?? conversation_id);
    if (session !== undefined) return session;
  }
  // Each span of CrewAI's usage telemetry is a trace of its own.
  return 'openinference.span.kind' in attributes ? undefined : usable(attributes.crew_id);
}

function usable(value: Value): string | undefined {
  const session = nameOf(value)?.replace(/^"(.*)"$/, '$1');
  return session === undefined || /^(?:none|null|undefined|unknown|default|)$/i.test(session)
    ? undefined
    : session;
}
