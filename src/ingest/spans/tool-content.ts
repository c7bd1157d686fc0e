import type { Json } from '../../core/step.ts';
import type { Effect } from '../../core/tool.ts';
import { effectsOfName } from '../../tools/infer-effects.ts';
import type { Part, ResultPart } from '../messages/message.ts';
import { decodeMessages } from '../messages/python-objects.ts';
import { readMessage } from '../messages/read-message.ts';
import { readResultText } from '../messages/read-parts.ts';
import { decodeArguments, decodeValue, parseJson } from '../values/decode-value.ts';
import { asText, fieldsOf, isFields, listOf, nameOf, type Value } from '../values/fields.ts';
import { isPlaceholder } from '../values/placeholders.ts';
import { unwrapped } from '../values/unflatten.ts';
import type { Span } from './span.ts';
import type { Understanding } from './understand-span.ts';

/** What a tool span holds. Arguments and text are undefined where they were not recorded. */
export interface ToolContent {
  tool: string;
  id: string | undefined;
  args: Json | undefined;
  text: string | undefined;
  media: Part[];
  failed: boolean;
}

/** A lookup may be called `run` or `execute` too. */
const LOOKS = new Set<Effect>(['read', 'visit', 'run']);

const recorded = (value: Value): Value =>
  value === null || isPlaceholder(value) ? undefined : value;

export function writesMemory({ kind, tool, span }: Understanding & { span: Span }): boolean {
  return kind === 'memory' && effectsOfName(tool ?? span.name).some((effect) => !LOOKS.has(effect));
}

export function readToolContent(node: Understanding & { span: Span }): ToolContent {
  const { span, kind } = node;
  const input = recorded(node.input);
  // What is written to a memory is inspected as its content too, since that is how it will be read.
  const output = recorded(node.output ?? (writesMemory(node) ? node.input : undefined));
  const message = kind === 'tool' ? toolMessageOf(output) : undefined;
  const result = kind === 'tool' ? resultOf(output) : { text: documentsOf(output), media: [] };
  const thrown = span.events?.find(({ name }) => name === 'exception')?.attributes;
  const error = span.error || nameOf(thrown?.['exception.message']) || span.error;
  // LangGraph raises these to hand over control, and they are recorded as errors.
  const failed =
    (span.error !== undefined || (error !== undefined && output === undefined)) &&
    !/ParentCommand|GraphInterrupt|^Command\(/.test(error ?? '');
  return {
    tool:
      nameOf(
        node.tool,
        span.name.replace(/^(?:execute_tool|running tool:) |\.(?:tool|run)$/g, ''),
      ) ?? 'unknown',
    id: node.callId ?? message?.id,
    args: input === undefined ? undefined : argumentsOf(input),
    text: message?.text ?? (output === undefined ? error : result.text),
    media: message?.media ?? result.media,
    failed: failed || message?.failed === true,
  };
}

/** A decorator records a function's call as `{args, kwargs}`, and LangChain may pass the whole request. */
function argumentsOf(input: Json): Json {
  const decoded = decodeArguments(input);
  const { args, kwargs, type } = fieldsOf(decoded);
  if (type === 'tool_call' && isFields(args)) return args;
  if (!Array.isArray(args) || !isFields(kwargs)) return decoded;
  if (args.length === 0) return kwargs;
  return Object.keys(kwargs).length > 0
    ? { args, ...kwargs }
    : args.length === 1
      ? (args[0] ?? null)
      : args;
}

function resultOf(output: Value): { text: string; media: Part[] } {
  if (typeof output !== 'string') return readResultText(output);
  const inner = output.startsWith('"') ? parseJson(output) : undefined;
  return { text: typeof inner === 'string' ? inner : output, media: [] };
}

/** LangChain tools return a message around their result. */
function toolMessageOf(output: Value): (ResultPart & { media: Part[] }) | undefined {
  if (typeof output === 'string' && !output.includes('tool_call_id')) return undefined;
  const [part, ...media] = readMessage(decodeMessages([output ?? null])[0])?.parts ?? [];
  return part?.type === 'result' && part.id !== undefined ? { ...part, media } : undefined;
}

function documentsOf(output: Value): string {
  const decoded = decodeValue(output);
  const list = unwrapped(decoded, 'documents') ?? fieldsOf(decoded).documents ?? decoded;
  if (!Array.isArray(list)) return asText(output);
  return listOf(list)
    .map((document) => {
      const fields = fieldsOf(fieldsOf(document).kwargs ?? document);
      return asText(
        fields.page_content ?? fields.pageContent ?? fields.content ?? fields.text ?? document,
      );
    })
    .join('\n\n');
}
