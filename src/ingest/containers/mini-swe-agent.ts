import type { Json } from '../../core/step.ts';
import { asText, type Fields, fieldsOf, nameOf, rowsOf } from '../values/fields.ts';
import { chatTranscript } from './chat.ts';
import type { RunContainer } from './container.ts';

/** A trajectory of mini-swe-agent: a chat transcript with its own notes under `extra`. */
export const miniSweAgent: RunContainer = {
  name: 'mini-swe-agent',
  recognises: ({ trajectory_format }) => asText(trajectory_format).startsWith('mini-swe-agent'),
  readRun: ({ messages, instance_id }, id) =>
    chatTranscript.readRun(
      { messages: rowsOf(messages).flatMap(asSent) },
      nameOf(instance_id) ?? id,
    ),
};

/** The messages that the model wrote or was sent. */
function asSent({
  extra,
  provider_specific_fields: _,
  thinking_blocks: __,
  ...message
}: Fields): Json[] {
  const { actions, raw_output, interrupt_type } = fieldsOf(extra);
  if (message.role === 'exit') return [];
  if (Array.isArray(message.output) && message.object === 'response') return message.output;
  if (message.role === 'user' && raw_output !== undefined)
    return [{ ...message, role: 'tool', name: 'bash' }];
  // The complaint about a malformed answer may quote it.
  if (interrupt_type === 'FormatError') return [{ ...message, role: 'tool', name: 'format_error' }];
  if (message.role !== 'assistant' || rowsOf(message.tool_calls).length > 0) return [message];
  const calls = rowsOf(actions).map(({ command = null }) => ({ name: 'bash', args: { command } }));
  return [calls.length > 0 ? { ...message, tool_calls: calls } : message];
}
