import { homedir } from 'node:os';
import { join } from 'node:path';
import { type Fields, fieldsOf } from '../../../ingest/values/fields.ts';
import { mapStrings } from '../../stdio/map-strings.ts';
import { timeoutSeconds } from '../hook-arguments.ts';
import type { Call, Happening, Host } from '../host.ts';
import { callOf, conversationOf, optional, present, required, turningPointOf } from './payload.ts';

/** The files that a prompt names with `@` follow this line. */
const referencedFiles = '\n--- Content from referenced files ---';

/** Gemini CLI's own frame around a result. A cut would take it for the attacker's, with all in it. */
const frame = /^<untrusted_context[^>\n]{0,200}>\n(.*)\n<\/untrusted_context>$/s;

/** `mcp_desk_send` does not say where the server's name ends. */
function namedCallOf(payload: Fields): Call {
  const { server_name: server, tool_name: tool } = fieldsOf(payload.mcp_context);
  return { ...callOf(payload), ...(server && tool ? { tool: `mcp__${server}__${tool}` } : {}) };
}

function framed(text: string): string {
  const inner = text.replaceAll('</untrusted_context', '&lt;/untrusted_context');
  return `<untrusted_context>\n${inner}\n</untrusted_context>`;
}

function happeningOf(payload: Fields): Happening | undefined {
  switch (required(payload, 'hook_event_name')) {
    case 'BeforeAgent': {
      const text = required(payload, 'prompt');
      const at = text.indexOf(referencedFiles);
      if (at < 0) return { kind: 'prompt', text };
      const attached = { tool: 'attachment', text: text.slice(at + referencedFiles.length) };
      return { kind: 'prompt', text: text.slice(0, at), attached };
    }
    case 'BeforeTool':
      return { kind: 'call', ...namedCallOf(payload) };
    case 'AfterTool': {
      const response = fieldsOf(present(payload, 'tool_response'));
      const content = mapStrings(
        present(response, 'llmContent'),
        (text) => frame.exec(text)?.[1] ?? text,
      );
      const { message } = fieldsOf(response.error);
      const value = message === undefined || message === content ? content : [content, message];
      const failed = response.error != null;
      return { kind: 'result', ...namedCallOf(payload), value, failed, isReplaceable: true };
    }
    case 'AfterAgent':
      return { kind: 'answer', text: optional(payload, 'prompt_response') ?? '' };
    default:
      return turningPointOf(payload);
  }
}

export const geminiCli: Host = {
  title: 'Gemini CLI',
  // Its `ask` overrides the user's own rules that deny, and ends a run that has no terminal.
  canAsk: false,
  transcript: 'history',
  settings: {
    path: () => join(process.env.GEMINI_CLI_HOME || homedir(), '.gemini', 'settings.json'),
    events: {
      SessionStart: false,
      BeforeAgent: true,
      BeforeTool: true,
      AfterTool: true,
      AfterAgent: false,
      SessionEnd: false,
    },
    entry: (command) => ({
      hooks: [{ name: 'stitchguard', type: 'command', command, timeout: timeoutSeconds * 1000 }],
    }),
    obstacle({ hooksConfig }) {
      const { enabled, disabled } = fieldsOf(hooksConfig);
      if (enabled === false) return '"hooksConfig.enabled" is false';
      const isListed = Array.isArray(disabled) && disabled.includes('stitchguard');
      return isListed ? '"hooksConfig.disabled" lists stitchguard' : undefined;
    },
    nextStep: 'Start Gemini CLI again. It runs hooks only in folders that you have trusted.',
  },
  read(payload) {
    const happening = happeningOf(payload);
    return happening && { ...happening, ...conversationOf(payload) };
  },
  write(ruling, { hook_event_name: hookEventName }) {
    const { notice: systemMessage } = ruling;
    if (ruling.kind !== 'pass') {
      const reason = ruling.kind === 'replace' ? framed(ruling.text) : ruling.reason;
      return { systemMessage, decision: 'deny', reason };
    }
    const specific = { hookEventName, additionalContext: ruling.context };
    return { systemMessage, hookSpecificOutput: ruling.context ? specific : undefined };
  },
};
