import { decodeValue } from '../values/decode-value.ts';
import { asText, nameOf } from '../values/fields.ts';
import type { Vocabulary } from './vocabulary.ts';

/** The AI SDK up to version 6. Version 7 follows the GenAI conventions. */
export const vercelAi: Vocabulary = {
  name: 'vercel-ai',
  remedy: 'Leave recordInputs and recordOutputs on in the telemetry settings.',
  read({ name, attributes: at }) {
    const operation =
      nameOf(at['ai.operationId']) ??
      /^ai\.(?:generate|stream|toolCall|embed)[\w.]*/.exec(name)?.[0];
    if (operation === undefined) return undefined;
    if (operation === 'ai.toolCall') {
      return {
        kind: 'tool',
        tool: nameOf(at['ai.toolCall.name']),
        callId: nameOf(at['ai.toolCall.id']),
        input: at['ai.toolCall.args'] ?? at['ai.toolCall.input'],
        output: at['ai.toolCall.result'] ?? at['ai.toolCall.output'],
      };
    }
    if (!/^ai\.(?:generate|stream)(?:Text|Object)/.test(operation)) return { kind: 'other' };
    const text = at['ai.response.text'] ?? at['ai.response.object'] ?? at['ai.result.text'];
    const calls = at['ai.response.toolCalls'] ?? at['ai.result.toolCalls'];
    const reasoning = at['ai.response.reasoning'] ?? null;
    const answer = {
      role: 'assistant',
      content: asText(text),
      reasoning,
      toolCalls: decodeValue(calls) ?? null,
    };
    return {
      kind: /\.do[A-Z]/.test(operation) ? 'model' : 'agent',
      agent: nameOf(
        at['ai.telemetry.metadata.agent'],
        at['ai.telemetry.metadata.agentName'],
        at['ai.telemetry.functionId'],
      ),
      input: at['ai.prompt.messages'] ?? at['ai.prompt'],
      output: text === undefined && calls === undefined ? undefined : answer,
      tools: at['ai.prompt.tools'],
    };
  },
};
