import { homedir } from 'node:os';
import { join } from 'node:path';
import type { Json } from '../../../core/step.ts';
import { readUserText } from '../../../ingest/sessions/claude-text.ts';
import { type Fields, fieldsOf } from '../../../ingest/values/fields.ts';
import { timeoutSeconds } from '../hook-arguments.ts';
import type { Call, Happening, Host } from '../host.ts';
import { callOf, conversationOf, optional, present, required, turningPointOf } from './payload.ts';

/** The hook gets the file or the list back, and the model only a confirmation. */
const confirming = new Set(['Edit', 'MultiEdit', 'Write', 'NotebookEdit', 'TodoWrite']);
const delegating = new Set(['Agent', 'Task']);

function delegationOf(payload: Fields): Call {
  const call = callOf(payload);
  if (!delegating.has(call.tool)) return call;
  return { ...call, to: optional(fieldsOf(call.args), 'subagent_type') ?? 'general-purpose' };
}

function happeningOf(payload: Fields): Happening | undefined {
  switch (required(payload, 'hook_event_name')) {
    case 'UserPromptSubmit': {
      const text = required(payload, 'prompt');
      // Claude Code submits the news of a background task or a teammate as a prompt too.
      const [first] = readUserText(text);
      const tool = first?.type === 'result' && (first.tool ?? 'message');
      return tool ? { kind: 'prompt', attached: { tool, text } } : { kind: 'prompt', text };
    }
    case 'PreToolUse':
      return { kind: 'call', ...delegationOf(payload) };
    case 'PostToolUse': {
      const call = delegationOf(payload);
      const value = confirming.has(call.tool) ? '' : present(payload, 'tool_response');
      return { kind: 'result', ...call, value, isReplaceable: !confirming.has(call.tool) };
    }
    case 'PostToolUseFailure': {
      const value = present(payload, 'error');
      return { kind: 'result', ...callOf(payload), value, failed: true, isReplaceable: false };
    }
    default:
      return turningPointOf(payload);
  }
}

/** Claude Code ignores a replacement that does not have the shape of the tool's own output. */
function outputOf({ text, value }: { text: string; value: Json }, payload: Fields): Json {
  const { tool, args } = callOf(payload);
  if (tool.startsWith('mcp__')) return [{ type: 'text', text }];
  if (tool !== 'Read' || fieldsOf(value).type === 'text') return value;
  const lines = text.split('\n').length;
  const filePath = fieldsOf(args).file_path ?? '';
  const file = { filePath, content: text, numLines: lines, startLine: 1, totalLines: lines };
  return { type: 'text', file };
}

export const claudeCode: Host = {
  title: 'Claude Code',
  canAsk: true,
  transcript: 'calls',
  settings: {
    path: () => join(process.env.CLAUDE_CONFIG_DIR || join(homedir(), '.claude'), 'settings.json'),
    events: {
      SessionStart: false,
      UserPromptSubmit: true,
      PreToolUse: true,
      PostToolUse: true,
      PostToolUseFailure: true,
      SubagentStop: false,
      Stop: false,
      SessionEnd: false,
    },
    entry: (command, blocks) => ({
      hooks: [
        {
          type: 'command',
          command,
          timeout: timeoutSeconds,
          ...(blocks && { onFailure: 'block' }),
        },
      ],
    }),
    obstacle: ({ disableAllHooks }) => (disableAllHooks ? '"disableAllHooks" is set' : undefined),
    nextStep: 'Start Claude Code again.',
  },
  read(payload) {
    // Cursor runs Claude Code's hooks too, and has hooks of its own.
    const happening = 'cursor_version' in payload ? undefined : happeningOf(payload);
    return happening && { ...happening, ...conversationOf(payload) };
  },
  write(ruling, payload) {
    const { hook_event_name: hookEventName } = payload;
    const answer = (specific?: object) => ({
      systemMessage: ruling.notice,
      hookSpecificOutput: specific && { hookEventName, ...specific },
    });
    if (ruling.kind === 'replace') return answer({ updatedToolOutput: outputOf(ruling, payload) });
    if (ruling.kind === 'pass')
      return answer(ruling.context ? { additionalContext: ruling.context } : undefined);
    if (hookEventName !== 'PreToolUse')
      return { ...answer(), decision: 'block', reason: ruling.reason };
    return answer({ permissionDecision: ruling.kind, permissionDecisionReason: ruling.reason });
  },
};
