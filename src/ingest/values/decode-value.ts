import type { Json } from '../../core/step.ts';
import { limits } from '../limits.ts';
import type { Value } from './fields.ts';
import { parsePythonLiteral } from './python-literal.ts';

const STRUCTURE = /^\s*(?:[[{]|"\s*(?:[[{]|\\"))/;
const LONG_NUMBER = /[:,[]\s*-?\d{16}/;

/** The structure that a text spells, as JSON, JSON inside JSON or a Python literal. Else the text. */
export function decodeValue(value: Value): Value {
  let decoded = value;
  while (typeof decoded === 'string' && STRUCTURE.test(decoded)) {
    const inner = parseStructure(decoded);
    if (inner === undefined) break;
    decoded = inner;
  }
  return typeof decoded === 'string' ? value : decoded;
}

/** A call's arguments, with long account numbers and ids kept digit for digit. */
export function decodeArguments(value: Value): Json {
  if (value === undefined || value === null || value === '') return {};
  const exact = typeof value === 'string' && LONG_NUMBER.test(value) && !value.includes('\\');
  return (exact ? parsePythonLiteral(value) : undefined) ?? decodeValue(value) ?? {};
}

/** Undefined where the text is not JSON, or is nested too deeply to recurse over. */
export function parseJson(text: string): Value {
  try {
    const value = JSON.parse(text) as Json;
    return text.length < 2 * limits.depth || isShallow(value, limits.depth) ? value : undefined;
  } catch {
    return undefined;
  }
}

function parseStructure(text: string): Value {
  return parseJson(text) ?? parsePythonLiteral(text);
}

function isShallow(value: Json, room: number): boolean {
  if (typeof value !== 'object' || value === null) return true;
  if (room === 0) return false;
  for (const item of Array.isArray(value) ? value : Object.values(value)) {
    if (!isShallow(item, room - 1)) return false;
  }
  return true;
}
