import { StitchguardError } from '../../../core/errors.ts';
import type { Json } from '../../../core/step.ts';
import { type Fields, isFields } from '../../../ingest/values/fields.ts';
import type { Call, Happening } from '../host.ts';

export function optional(payload: Fields, field: string): string | undefined {
  const value = payload[field];
  return typeof value === 'string' && value !== '' ? value : undefined;
}

/** A field that a new version has renamed must fail the hook, and not pass for an empty text. */
export function present(payload: Fields, field: string): Json {
  const value = payload[field];
  if (value === undefined) throw new StitchguardError(`the agent's event has no "${field}"`);
  return value;
}

export function required(payload: Fields, field: string): string {
  const value = present(payload, field);
  if (typeof value === 'string') return value;
  throw new StitchguardError(`"${field}" in the agent's event is not a text`);
}

/** The fields that all hosts name alike. */
export function callOf(payload: Fields): Call {
  return {
    tool: required(payload, 'tool_name'),
    args: present(payload, 'tool_input'),
    callId: optional(payload, 'tool_use_id'),
  };
}

/** The start, the end and the answers, in the names of Claude Code, which other hosts have taken over. */
export function turningPointOf(payload: Fields): Happening | undefined {
  const name = payload.hook_event_name;
  if (name === 'SessionStart') return { kind: 'start' };
  if (name === 'SessionEnd') return { kind: 'end' };
  if (name !== 'Stop' && name !== 'SubagentStop') return undefined;
  return { kind: 'answer', text: optional(payload, 'last_assistant_message') ?? '' };
}

export function conversationOf(payload: Fields, sessionField = 'session_id') {
  const id = optional(payload, 'agent_id');
  return {
    session: required(payload, sessionField),
    transcript: optional(payload, 'transcript_path'),
    subagent: id && (optional(payload, 'agent_type') ?? id),
  };
}

/** A model is shown an MCP result's structured content as JSON, keys and all, and not its `_meta`. */
export function asShown(value: Json): Json {
  if (!isFields(value) || !Array.isArray(value.content)) return value;
  const { _meta, structuredContent: structured, ...rest } = value;
  return structured == null ? rest : { ...rest, structuredContent: JSON.stringify(structured) };
}
