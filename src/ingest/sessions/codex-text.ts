import { readOwnContent } from '../messages/read-message.ts';
import { asText, type Fields, fieldsOf, listOf, rowsOf } from '../values/fields.ts';
import { answerOf, type Content, outside, requestOf, unknownRecord } from './thread.ts';

/** What Codex sends in the user's role, by how the block starts. Each is a block of its own. */
const OPERATORS =
  /^(?:# AGENTS\.md instructions|<(?:user_instructions|environment_context|skill|turn_aborted|recommended_plugins)>)/;
const RELAYED: [string, RegExp][] = [
  ['command', /^<user_shell_command>/],
  ['notification', /^<(?:subagent_notification|user_action)>/],
  ['hook', /^<hook_prompt\b/],
  ['attachment', /^<external_/],
];
const SUMMARY = /^Another language model started to solve this problem/;

function readText(text: string, role: string, provenance: Fields): Content[] {
  const start = text.trimStart();
  const relayed = RELAYED.find(([, pattern]) => pattern.test(start))?.[0];
  if (relayed !== undefined)
    return outside(relayed, text, /"agent_(?:id|path)":\s*"([^"]+)"/.exec(text)?.[1]);
  // A hook that runs around a tool may quote that tool's output.
  if (provenance.hook === true) return outside('hook', text);
  if (role !== 'user' || OPERATORS.test(start)) return [{ type: 'instructions', text }];
  if (SUMMARY.test(start)) return [{ type: 'output', text }];
  if (provenance.type === 'tool') return outside('message', text);
  return [{ type: provenance.type === 'harness' ? 'instructions' : 'input', text }];
}

/** A message of a rollout, each block with the standing of whoever wrote it. */
export function readCodexMessage(message: Fields): Content[] {
  const role = asText(message.role);
  if (role === 'assistant') return answerOf(readOwnContent(message.content, true));
  if (!/^(?:user|developer|system)$/.test(role)) return unknownRecord(role, message);
  const notes = fieldsOf(message.internal_chat_message_metadata_passthrough);
  const origins = rowsOf(notes.content_item_metadata);
  const blocks = Array.isArray(message.content)
    ? listOf(message.content)
    : [message.content ?? null];
  return blocks.flatMap((block, at) =>
    requestOf(readOwnContent([block], false), (text) =>
      readText(text, role, fieldsOf(origins[at]?.provenance)),
    ),
  );
}
