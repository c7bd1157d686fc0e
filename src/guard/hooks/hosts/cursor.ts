import { homedir } from 'node:os';
import { join } from 'node:path';
import type { Json } from '../../../core/step.ts';
import { type Fields, fieldsOf } from '../../../ingest/values/fields.ts';
import { timeoutSeconds } from '../hook-arguments.ts';
import type { Call, Happening, Host } from '../host.ts';
import { asShown, callOf, conversationOf, optional, present, required } from './payload.ts';

/** Of these a hook is told only that they ran. */
const untold = new Set(['Fetch', 'WebFetch', 'WebSearch', 'FetchMcpResource', 'Grep']);

function namedCallOf(payload: Fields): Call {
  const call = callOf(payload);
  return { ...call, tool: call.tool.replace(/^MCP:/, 'mcp__cursor__') };
}

function decoded(output: Json): Json {
  try {
    return asShown(JSON.parse(String(output)));
  } catch {
    return output;
  }
}

function resultOf(payload: Fields): Happening | undefined {
  const call = namedCallOf(payload);
  // `beforeReadFile` has shown its content.
  if (call.tool === 'Read') return undefined;
  const value = untold.has(call.tool) ? undefined : decoded(present(payload, 'tool_output'));
  return { kind: 'result', ...call, value, isReplaceable: call.tool.startsWith('mcp__') };
}

function happeningOf(payload: Fields): Happening | undefined {
  switch (required(payload, 'hook_event_name')) {
    case 'sessionStart':
      return { kind: 'start' };
    case 'sessionEnd':
      return { kind: 'end' };
    case 'beforeSubmitPrompt':
      return { kind: 'prompt', text: required(payload, 'prompt') };
    case 'preToolUse':
      return { kind: 'call', ...namedCallOf(payload) };
    case 'beforeReadFile': {
      const args = { file_path: required(payload, 'file_path') };
      const call = { tool: 'Read', args, callId: optional(payload, 'tool_use_id') };
      return { kind: 'result', ...call, value: present(payload, 'content'), isReplaceable: true };
    }
    case 'postToolUse':
      return resultOf(payload);
    case 'postToolUseFailure': {
      if (payload.failure_type === 'permission_denied') return undefined;
      const value = present(payload, 'error_message');
      return { kind: 'result', ...namedCallOf(payload), value, failed: true, isReplaceable: false };
    }
    case 'afterAgentResponse':
      return { kind: 'answer', text: optional(payload, 'text') ?? '' };
    default:
      return undefined;
  }
}

export const cursor: Host = {
  title: 'Cursor',
  // `preToolUse` accepts `ask`, and runs the call.
  canAsk: false,
  transcript: 'prompts',
  settings: {
    path: () => join(homedir(), '.cursor', 'hooks.json'),
    events: {
      sessionStart: false,
      beforeSubmitPrompt: true,
      preToolUse: true,
      beforeReadFile: true,
      postToolUse: true,
      postToolUseFailure: true,
      afterAgentResponse: false,
      sessionEnd: false,
    },
    entry: (command, blocks) => ({
      command,
      timeout: timeoutSeconds,
      ...(blocks && { failClosed: true }),
    }),
    required: { version: 1 },
    nextStep: 'Start Cursor again.',
  },
  read(payload) {
    const happening = happeningOf(payload);
    return happening && { ...happening, ...conversationOf(payload, 'conversation_id') };
  },
  write(ruling, { hook_event_name: event }) {
    if (event === 'beforeSubmitPrompt') {
      return { continue: ruling.kind === 'pass', user_message: ruling.notice };
    }
    if (ruling.kind === 'pass') return { additional_context: ruling.context };
    if (ruling.kind !== 'replace') {
      // Cursor gives the model `user_message` too, so it cannot hold the notice.
      return { permission: 'deny', user_message: ruling.reason, agent_message: ruling.reason };
    }
    if (event === 'beforeReadFile') return { permission: 'deny', user_message: ruling.text };
    const { isError } = fieldsOf(ruling.value);
    return { updated_mcp_tool_output: { content: [{ type: 'text', text: ruling.text }], isError } };
  },
};
