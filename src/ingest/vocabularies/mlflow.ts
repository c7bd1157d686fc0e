import { decodeValue, parseJson } from '../values/decode-value.ts';
import { fieldsOf, nameOf, type Value } from '../values/fields.ts';
import { kindFrom, type SpanKind, type Vocabulary } from './vocabulary.ts';

const KINDS: Record<string, SpanKind> = {
  agent: 'agent',
  chat_model: 'model',
  llm: 'model',
  tool: 'tool',
  retriever: 'retrieval',
  memory: 'memory',
};

/** MLflow encodes every value as JSON once more. Structures stay text here, as they were recorded. */
export function plain(value: Value): Value {
  if (value === 'null') return undefined;
  return typeof value === 'string' && value.startsWith('"') ? (parseJson(value) ?? value) : value;
}

export const mlflow: Vocabulary = {
  name: 'mlflow',
  remedy: 'Turn on autologging for the model client too, such as mlflow.openai.autolog().',
  read({ name, attributes: at }) {
    if (at['mlflow.spanType'] === undefined) return undefined;
    const [input, output] = [plain(at['mlflow.spanInputs']), plain(at['mlflow.spanOutputs'])];
    const label = plain(at['mlflow.spanType']);
    // The default of `@mlflow.trace`, which may be on a tool.
    const kind = label === 'UNKNOWN' ? undefined : (kindFrom(KINDS, label) ?? 'other');
    const metadata = fieldsOf(decodeValue(at.metadata));
    if (kind === 'tool') {
      const args = fieldsOf(decodeValue(input)).tool_args ?? input;
      return { kind, metadata, input: args, output, callId: nameOf(plain(at.tool_call_id)) };
    }
    const isMethod = /^\w+\.\w+(?:_\d+)?$/.test(name);
    const agent =
      kind === 'agent' ? nameOf(plain(at.role), isMethod ? plain(at.name) : name) : undefined;
    return { kind, metadata, agent, input, output, tools: at['mlflow.chat.tools'] };
  },
};
