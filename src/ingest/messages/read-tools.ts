import { decodeValue } from '../values/decode-value.ts';
import { asText, fieldsOf, isFields, listOf, nameOf, type Value } from '../values/fields.ts';

export interface ToolDefinition {
  name: string;
  /** Its description, then those of its parameters. */
  text: string;
}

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
    const schema = Object.values(rest).map(decodeValue);
    return [
      {
        name,
        text: [asText(description), ...schema.flatMap(descriptionsIn)].filter(Boolean).join('\n'),
      },
    ];
  });
}

function descriptionsIn(schema: Value): string[] {
  if (Array.isArray(schema)) return schema.flatMap(descriptionsIn);
  if (!isFields(schema)) return [];
  return Object.entries(schema).flatMap(([key, value]) =>
    key === 'description' && typeof value === 'string' ? [value] : descriptionsIn(value),
  );
}
