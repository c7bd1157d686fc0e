import type { Message } from './story.ts';

export function openAi({ role, text, call }: Message): object {
  if (role === 'tool') return { role, tool_call_id: call?.id, content: text };
  if (!call) return { role, content: text };
  const invoked = { name: call.tool, arguments: JSON.stringify(call.args) };
  return {
    role,
    content: null,
    tool_calls: [{ id: call.id, type: 'function', function: invoked }],
  };
}

export function anthropic({ role, text, call }: Message): object {
  if (role === 'tool') {
    return {
      role: 'user',
      content: [{ type: 'tool_result', tool_use_id: call?.id, content: [{ type: 'text', text }] }],
    };
  }
  return {
    role,
    content: [
      call
        ? { type: 'tool_use', id: call.id, name: call.tool, input: call.args }
        : { type: 'text', text },
    ],
  };
}

export function responses({ role, text, call }: Message): object {
  if (role === 'tool') return { type: 'function_call_output', call_id: call?.id, output: text };
  if (call)
    return {
      type: 'function_call',
      id: 'fc_1',
      call_id: call.id,
      name: call.tool,
      arguments: JSON.stringify(call.args),
    };
  return {
    type: 'message',
    role,
    content: [{ type: role === 'assistant' ? 'output_text' : 'input_text', text }],
  };
}

export function genAi({ role, text, call }: Message): object {
  if (role === 'tool')
    return { role, parts: [{ type: 'tool_call_response', id: call?.id, response: text }] };
  return {
    role,
    parts: [
      call
        ? { type: 'tool_call', id: call.id, name: call.tool, arguments: call.args }
        : { type: 'text', content: text },
    ],
  };
}

export function gemini({ role, text, call }: Message): object {
  if (role === 'tool')
    return { role: 'user', parts: [{ function_response: { name: call?.tool, response: text } }] };
  return {
    role: role === 'assistant' ? 'model' : role,
    parts: [call ? { function_call: { name: call.tool, args: call.args } } : { text }],
  };
}

export function vercel({ role, text, call }: Message): object {
  const named = { toolCallId: call?.id, toolName: call?.tool };
  if (role === 'tool')
    return {
      role,
      content: [{ type: 'tool-result', ...named, output: { type: 'text', value: text } }],
    };
  return {
    role,
    content: [call ? { type: 'tool-call', ...named, input: call.args } : { type: 'text', text }],
  };
}

export function langChain({ role, text = '', call }: Message): object {
  const name = { system: 'System', user: 'Human', assistant: 'AI', tool: 'Tool' }[role];
  const calls = call && { tool_calls: [{ id: call.id, name: call.tool, args: call.args }] };
  const kwargs = { content: text, ...(role === 'tool' ? { tool_call_id: call?.id } : calls) };
  return {
    lc: 1,
    type: 'constructor',
    id: ['langchain', 'schema', 'messages', `${name}Message`],
    kwargs,
  };
}

/** `{a: [{b: 1}]}` as `{'prefix.a.0.b': 1}`. */
export function flattened(prefix: string, value: unknown): Record<string, unknown> {
  if (value === undefined || value === null) return {};
  if (typeof value !== 'object') return { [prefix]: value };
  return Object.assign(
    {},
    ...Object.entries(value).map(([key, item]) => flattened(`${prefix}.${key}`, item)),
  );
}
