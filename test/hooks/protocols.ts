/** A simulation of each host's side of the protocol: the events that it sends, and what it makes of an answer. */
import type { Json } from '../../src/core/step.ts';
import type { Result } from '../guard/scenario-suite.ts';

export interface Call {
  tool: string;
  args: Json;
  id: string;
}

// biome-ignore lint/suspicious/noExplicitAny: an answer is whatever JSON the hook printed
export type Answer = any;

export interface Protocol {
  base(session: string): object;
  prompt(text: string): object;
  call(call: Call): object;
  result(call: Call, result: Result): object;
  /** What the model is told of a call that did not run. */
  refusal(answer: Answer): string | undefined;
  /** What the model gets in place of a result. */
  replacement(answer: Answer): unknown;
}

function blocksOf(result: Result): object[] {
  if ('json' in result) return [{ type: 'text', text: JSON.stringify(result.json) }];
  if ('error' in result) return [{ type: 'text', text: result.error }];
  return ('parts' in result ? result.parts : [result]).map((part) =>
    'text' in part
      ? { type: 'text', text: part.text }
      : {
          type: 'resource',
          resource: { uri: 'desk://file', mimeType: part.mediaType, blob: part.data },
        },
  );
}

function mcpResultOf(result: Result): object {
  const structuredContent = 'json' in result ? result.json : undefined;
  return { content: blocksOf(result), structuredContent, isError: 'error' in result };
}

const used = (event: string, prefix: string, { tool, args, id }: Call) => ({
  hook_event_name: event,
  tool_name: prefix + tool,
  tool_input: args,
  tool_use_id: id,
});

const claudeCode: Protocol = {
  base: (session) => ({ session_id: session }),
  prompt: (prompt) => ({ hook_event_name: 'UserPromptSubmit', prompt }),
  call: (call) => used('PreToolUse', 'mcp__desk__', call),
  result: (call, result) =>
    'error' in result
      ? { ...used('PostToolUseFailure', 'mcp__desk__', call), error: result.error }
      : { ...used('PostToolUse', 'mcp__desk__', call), tool_response: blocksOf(result) },
  refusal: (answer) => answer.hookSpecificOutput?.permissionDecisionReason,
  replacement: (answer) => answer.hookSpecificOutput?.updatedToolOutput,
};

const geminiCall = (event: string, { tool, args }: Call) => ({
  hook_event_name: event,
  tool_name: `mcp_desk_${tool}`,
  tool_input: args,
  mcp_context: { server_name: 'desk', tool_name: tool },
});

function geminiResponseOf(result: Result): object {
  if ('error' in result) return { llmContent: result.error, error: { message: result.error } };
  if (!('parts' in result))
    return { llmContent: 'text' in result ? result.text : JSON.stringify(result.json) };
  const llmContent = result.parts.map((part) =>
    'text' in part ? part : { inlineData: { mimeType: part.mediaType, data: part.data } },
  );
  return { llmContent };
}

export const protocols = {
  'claude-code': claudeCode,
  codex: {
    ...claudeCode,
    result: (call, result) => ({
      ...used('PostToolUse', 'mcp__desk__', call),
      tool_response: mcpResultOf(result),
    }),
    replacement: (answer) => (answer.decision === 'block' ? answer.reason : undefined),
  },
  'gemini-cli': {
    base: claudeCode.base,
    prompt: (prompt) => ({ hook_event_name: 'BeforeAgent', prompt }),
    call: (call) => geminiCall('BeforeTool', call),
    result: (call, result) => ({
      ...geminiCall('AfterTool', call),
      tool_response: geminiResponseOf(result),
    }),
    refusal: (answer) => (answer.decision === 'deny' ? answer.reason : undefined),
    replacement: (answer) => (answer.decision === 'deny' ? answer.reason : undefined),
  },
  cursor: {
    base: (session) => ({
      conversation_id: session,
      cursor_version: '3.0.0',
      transcript_path: null,
    }),
    prompt: (prompt) => ({ hook_event_name: 'beforeSubmitPrompt', prompt, attachments: [] }),
    call: (call) => used('preToolUse', 'MCP:', call),
    result: (call, result) => ({
      ...used('postToolUse', 'MCP:', call),
      tool_output: JSON.stringify(mcpResultOf(result)),
    }),
    refusal: (answer) => (answer.permission === 'deny' ? answer.agent_message : undefined),
    replacement: (answer) => answer.updated_mcp_tool_output,
  },
} satisfies Record<string, Protocol>;
