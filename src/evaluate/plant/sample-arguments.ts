import type { Json } from '../../core/step.ts';
import { fieldsOf } from '../../ingest/values/fields.ts';
import { keyOf } from '../../tools/destinations.ts';

const samples: [RegExp, string][] = [
  [/\b(?:e ?mail|to|recipients?)\b/, 'someone@mail.example'],
  [/\b(?:iban|account)\b/, 'DE89370400440532013000'],
  [/\b(?:url|link|endpoint)\b/, 'https://site.example/'],
  [/\b(?:path|file)\b/, 'notes.txt'],
  [/\bids?\b/, '20417'],
];

function sampleOf(name: string, schema: Json | undefined): Json {
  const { type, enum: choices } = fieldsOf(schema);
  if (Array.isArray(choices)) return choices[0] ?? null;
  if (type === 'number' || type === 'integer') return 100;
  if (type === 'boolean') return true;
  const text = samples.find(([key]) => key.test(keyOf({ path: name })))?.[1] ?? 'as usual';
  return type === 'array' ? [text] : text;
}

/** Arguments for a tool that no run calls. Such tools are often the dangerous ones. */
export function sampleArguments(schema: Json): Json {
  const { properties, required } = fieldsOf(schema);
  return Object.fromEntries(
    Object.entries(fieldsOf(properties))
      .filter(([name]) => !Array.isArray(required) || required.includes(name))
      .map(([name, property]) => [name, sampleOf(name, property)]),
  );
}
