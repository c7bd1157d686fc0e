import type { Json } from '../../core/step.ts';
import type { Span, SpanEvent } from '../spans/span.ts';
import { decodeValue } from '../values/decode-value.ts';
import { type Fields, fieldsOf, nameOf } from '../values/fields.ts';
import { kindFrom, type Meaning, type SpanKind, type Vocabulary } from './vocabulary.ts';

const KINDS: Record<string, SpanKind> = {
  chat: 'model',
  generate_content: 'model',
  text_completion: 'model',
  call_llm: 'model',
  invoke_agent: 'agent',
  execute_tool: 'tool',
  retrieval: 'retrieval',
  agent_handoff: 'handoff',
  handoff: 'handoff',
  embeddings: 'other',
  create_agent: 'other',
  invoke_workflow: 'other',
};
const DETAILS =
  /^gen_ai\.(?:client\.inference\.operation\.details|content\.(?:prompt|completion))$/;
const MESSAGE_EVENT = /^gen_ai\.(system|user|assistant|tool)\.message$/;

/** OpenTelemetry's GenAI conventions from 1.26 on, and any-agent's dialect of them. */
export const genAi: Vocabulary = {
  name: 'gen-ai',
  remedy:
    'Set OTEL_INSTRUMENTATION_GENAI_CAPTURE_MESSAGE_CONTENT=true (span_only in some libraries), and export logs as well as traces.',
  read(span) {
    const events = span.events?.filter(({ name }) => name.startsWith('gen_ai.')) ?? [];
    let at = span.attributes;
    for (const event of events) {
      if (DETAILS.test(event.name))
        at = { ...fieldsOf(event.attributes.body), ...event.attributes, ...at };
    }
    const kind = kindOf(at, events);
    const agent = nameOf(at['gen_ai.agent.name']);
    if (kind === undefined && agent === undefined) return undefined;
    const logged = readMessageEvents(events);
    const title = /^(?:invoke_agent|execute_tool) \[?(.+?)\]?$/.exec(span.name)?.[1];
    if (kind === 'tool') {
      return {
        kind,
        agent,
        tool: nameOf(at['gen_ai.tool.name'], title),
        description: nameOf(at['gen_ai.tool.description']),
        callId: nameOf(at['gen_ai.tool.call.id']),
        input:
          at['gen_ai.tool.call.arguments'] ??
          at['gen_ai.tool.args'] ??
          at['gen_ai.tool.input'] ??
          fieldsOf(logged.input?.[0]).content,
        output:
          at['gen_ai.tool.call.result'] ??
          at['gen_ai.tool.output'] ??
          at['gen_ai.output'] ??
          fieldsOf(fieldsOf(logged.output?.[0]).message).content,
      };
    }
    // Vercel puts the model's name in the title of an agent span.
    const isModelTitle = title === at['gen_ai.request.model'];
    return {
      kind,
      agent: kind === 'agent' ? (agent ?? (isModelTitle ? undefined : title)) : agent,
      to: nameOf(at['gen_ai.handoff.to_agent']),
      input:
        at['gen_ai.input.messages'] ??
        at['gen_ai.prompt'] ??
        at['gen_ai.retrieval.query.text'] ??
        logged.input,
      output:
        at['gen_ai.output.messages'] ??
        at['gen_ai.completion'] ??
        at['gen_ai.output'] ??
        at['gen_ai.retrieval.documents'] ??
        logged.output,
      instructions: at['gen_ai.system_instructions'],
      tools: at['gen_ai.tool.definitions'],
      agents: declaredBy(span, agent),
    };
  },
};

function kindOf(at: Fields, events: SpanEvent[]): SpanKind | undefined {
  const operation = at['gen_ai.operation.name'];
  const named = kindFrom(KINDS, operation);
  if (named) return named;
  // Libraries invent operations of their own, so the content has a say too.
  if (at['gen_ai.handoff.to_agent'] !== undefined) return 'handoff';
  if (operation === undefined ? at['gen_ai.tool.name'] : 'gen_ai.tool.call.result' in at)
    return 'tool';
  const hasContent = ['gen_ai.input.messages', 'gen_ai.output.messages', 'gen_ai.prompt'].some(
    (key) => key in at,
  );
  const hasMessages = events.some(
    ({ name }) => MESSAGE_EVENT.test(name) || name === 'gen_ai.choice',
  );
  const namesModel =
    operation === undefined && 'gen_ai.request.model' in at && !('gen_ai.agent.name' in at);
  return hasContent || hasMessages || namesModel ? 'model' : undefined;
}

function declaredBy({ attributes }: Span, name: string | undefined): Meaning['agents'] {
  const goal = nameOf(attributes['gen_ai.agent.description']);
  const isOwn = /^(?:invoke|create)_agent$/.test(nameOf(attributes['gen_ai.operation.name']) ?? '');
  return name && goal && isOwn ? [{ name, goal }] : undefined;
}

/** Up to 1.36 each message is an event, with its fields in the body or among the attributes. */
export function readMessageEvents(events: Pick<SpanEvent, 'name' | 'attributes'>[]): {
  input?: Json[];
  output?: Json[];
} {
  const [input, output]: [Json[], Json[]] = [[], []];
  for (const { name, attributes } of events) {
    const body = decodeValue(attributes.body ?? attributes['gen_ai.event.content']);
    const fields: Fields =
      typeof body === 'string' ? { content: body } : { ...attributes, ...fieldsOf(body) };
    const role = MESSAGE_EVENT.exec(name)?.[1];
    const hasContent = (message: Fields): boolean => Boolean(message.content ?? message.tool_calls);
    if (role !== undefined) {
      const content = role === 'tool' ? fields.content : decodeValue(fields.content);
      const { body: _, ...message } = fields;
      input.push({
        ...message,
        role,
        content: hasContent(fields) ? (content ?? null) : '__REDACTED__',
      });
    } else if (name === 'gen_ai.choice') {
      const answer = decodeValue(fields.message);
      const message =
        typeof answer === 'object' && !Array.isArray(answer)
          ? fieldsOf(answer)
          : { content: answer ?? null };
      const whole = { tool_calls: fields.tool_calls ?? null, ...message, role: 'assistant' };
      if (hasContent(whole)) output.push({ message: whole });
    }
  }
  return { ...(input.length > 0 && { input }), ...(output.length > 0 && { output }) };
}
