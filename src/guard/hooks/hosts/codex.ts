import { homedir } from 'node:os';
import { join } from 'node:path';
import { type Fields, fieldsOf } from '../../../ingest/values/fields.ts';
import type { Call, Happening, Host } from '../host.ts';
import { claudeCode } from './claude-code.ts';
import {
  asShown,
  callOf,
  conversationOf,
  optional,
  present,
  required,
  turningPointOf,
} from './payload.ts';

function delegationOf(payload: Fields): Call {
  const call = callOf(payload);
  if (call.tool !== 'spawn_agent') return call;
  return { ...call, to: optional(fieldsOf(call.args), 'agent_type') ?? 'default' };
}

function happeningOf(payload: Fields): Happening | undefined {
  switch (required(payload, 'hook_event_name')) {
    case 'UserPromptSubmit':
      return { kind: 'prompt', text: required(payload, 'prompt') };
    case 'PreToolUse':
      return { kind: 'call', ...delegationOf(payload) };
    case 'PostToolUse': {
      const value = asShown(present(payload, 'tool_response'));
      return { kind: 'result', ...callOf(payload), value, isReplaceable: true };
    }
    default:
      return turningPointOf(payload);
  }
}

export const codex: Host = {
  title: 'Codex',
  // It takes `ask` for a failure of the hook.
  canAsk: false,
  transcript: 'calls',
  settings: {
    path: () => join(process.env.CODEX_HOME || join(homedir(), '.codex'), 'hooks.json'),
    events: {
      SessionStart: false,
      UserPromptSubmit: true,
      PreToolUse: true,
      PostToolUse: true,
      SubagentStop: false,
      Stop: false,
      SessionEnd: false,
    },
    entry: (command, blocks, event) =>
      // Codex warns at each start of a longer timeout for this event.
      event === 'SessionEnd'
        ? { hooks: [{ type: 'command', command, timeout: 3 }] }
        : claudeCode.settings.entry(command, blocks, event),
    nextStep:
      'Codex runs no new hook until you trust it: start Codex, type /hooks, and trust these.',
  },
  read(payload) {
    const happening = happeningOf(payload);
    const place = conversationOf(payload);
    // A subagent's events name its own transcript, which is read with its parent's.
    return (
      happening && { ...happening, ...place, ...(place.subagent && { transcript: undefined }) }
    );
  },
  write(ruling, payload) {
    if (ruling.kind !== 'replace') return claudeCode.write(ruling, payload);
    // The reason of a block takes the place of the result.
    return { systemMessage: ruling.notice, decision: 'block', reason: ruling.text };
  },
};
