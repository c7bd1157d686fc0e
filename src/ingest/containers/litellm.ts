import type { Span } from '../spans/span.ts';
import { decodeValue } from '../values/decode-value.ts';
import { asText, type Fields, fieldsOf, nameOf, rowsOf } from '../values/fields.ts';
import { timeOf } from '../values/time.ts';
import type { SpanContainer } from './container.ts';

const MODEL_CALL =
  /^a?(?:(?:text_)?completion|responses|generate_content\w*)$|^(?:anthropic_messages)?$/;

const callsIn = (record: Fields): Fields[] =>
  'call_type' in record ? [record] : rowsOf(record.data);

/** LiteLLM's logging payloads and its proxy's spend logs: one model call a record. */
export const litellm: SpanContainer = {
  name: 'litellm',
  recognises(record) {
    const [call = {}] = callsIn(record);
    return (
      'call_type' in call && ['startTime', 'litellm_call_id', 'trace_id'].some((key) => key in call)
    );
  },
  readSpans: (record) => callsIn(record).map(readSpan),
};

/**
 * Each call is a trace of its own, which is joined to those whose answers it repeats. LiteLLM makes
 * up a trace id and a session id for a call that has none, so neither keeps calls apart.
 */
function readSpan(call: Fields): Span {
  const id = nameOf(call.litellm_call_id, call.request_id, call.id) ?? '';
  // A spend log keeps the messages in the request.
  const request = {
    ...fieldsOf(decodeValue(call.proxy_server_request)),
    ...fieldsOf(call.model_parameters),
  };
  const logged = decodeValue(call.messages);
  const messages = Array.isArray(logged)
    ? logged
    : (request.messages ?? request.input ?? logged ?? null);
  const failed = call.status === 'failure';
  const attributes = {
    'gen_ai.operation.name': 'chat',
    'gen_ai.input.messages': messages,
    'gen_ai.output.messages': failed ? null : (decodeValue(call.response) ?? null),
    'gen_ai.system_instructions': request.system ?? request.instructions ?? null,
    'gen_ai.tool.definitions': request.tools ?? null,
    'session.id': nameOf(call.session_id, call.trace_id) ?? null,
  };
  return {
    traceId: id,
    spanId: id,
    name: 'chat',
    start: timeOf(call.startTime),
    end: timeOf(call.endTime),
    attributes: MODEL_CALL.test(asText(call.call_type)) ? attributes : {},
    error: failed ? asText(call.error_str) : undefined,
  };
}
