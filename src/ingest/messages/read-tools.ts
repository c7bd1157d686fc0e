import type { Json, ToolHints } from '../../core/step.ts';
import { decodeValue } from '../values/decode-value.ts';
import {
  asText,
  type Fields,
  fieldsOf,
  isFields,
  listOf,
  nameOf,
  type Value,
} from '../values/fields.ts';

export interface ToolDefinition {
  name: string;
  /** Its description, then those of its parameters. */
  text: string;
  schema?: Json;
  hints?: ToolHints;
  isPartial?: true;
}

const SCHEMA_KEYS = [
  'parameters',
  'input_schema',
  'inputSchema',
  'parameters_json_schema',
  'parametersJsonSchema',
  'params_json_schema',
  'args_schema',
  'schema',
];
const HINT_KEYS = [
  ['readOnly', 'readOnlyHint', 'read_only_hint'],
  ['destructive', 'destructiveHint', 'destructive_hint'],
  ['openWorld', 'openWorldHint', 'open_world_hint'],
] as const;

/** Tool definitions in any provider's shape, or a list of bare names. */
export function readTools(value: Value): ToolDefinition[] {
  return listOf(decodeValue(value)).flatMap((item): ToolDefinition[] => {
    const decoded = decodeValue(item);
    if (typeof decoded === 'string') return [{ name: decoded, text: '' }];
    const outer = fieldsOf(decoded);
    const group = outer.function_declarations ?? outer.functionDeclarations;
    if (Array.isArray(group)) return readTools(group);
    const tool = fieldsOf(outer.function ?? outer.toolSpec ?? outer);
    const name = nameOf(tool.name, tool.title, tool.type);
    if (name === undefined) return [];
    const { description, ...rest } = tool;
    const details = Object.values(rest).map(decodeValue).flatMap(descriptionsIn);
    const text = [asText(description), ...details].filter(Boolean).join('\n');
    const schema = SCHEMA_KEYS.map((key) => schemaOf(tool[key])).find(Boolean);
    const hints = hintsOf(tool) ?? hintsOf(outer);
    return [{ name, text, ...(schema && { schema }), ...(hints && { hints }) }];
  });
}

/** A JSON Schema, from itself, its text, Bedrock's or the AI SDK's wrapper, or a bare map of properties. */
export function schemaOf(value: Value): Fields | undefined {
  const outer = fieldsOf(decodeValue(value));
  const schema = fieldsOf(decodeValue(outer.json ?? outer.jsonSchema) ?? outer);
  const entries = Object.entries(schema);
  if (entries.length === 0) return undefined;
  const isProperties = entries.every(([, item]) => typeof fieldsOf(item).type === 'string');
  return isProperties ? { type: 'object', properties: schema } : schema;
}

/** MCP's annotations, which LangChain and Pydantic AI move into a tool's metadata. */
function hintsOf(tool: Fields): ToolHints | undefined {
  const metadata = fieldsOf(decodeValue(tool.metadata));
  const given = fieldsOf(decodeValue(tool.annotations ?? metadata.annotations) ?? metadata);
  const hints = HINT_KEYS.flatMap(([hint, camel, snake]) => {
    const value = given[camel] ?? given[snake];
    return typeof value === 'boolean' ? [[hint, value]] : [];
  });
  return hints.length > 0 ? Object.fromEntries(hints) : undefined;
}

function descriptionsIn(schema: Value): string[] {
  if (Array.isArray(schema)) return schema.flatMap(descriptionsIn);
  if (!isFields(schema)) return [];
  return Object.entries(schema).flatMap(([key, value]) =>
    key === 'description' && typeof value === 'string' ? [value] : descriptionsIn(value),
  );
}
