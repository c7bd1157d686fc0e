import type { z } from 'zod';
import { shortened } from '../core/phrases.ts';
import { suggest } from './suggest.ts';

const typeNames = new Map([
  ['string', 'text'],
  ['number', 'a number'],
  ['int', 'a whole number'],
  ['boolean', 'true or false'],
  ['array', 'a list'],
  ['object', 'keys with values'],
  ['record', 'keys with values'],
]);

function shown(value: unknown): string {
  if (Array.isArray(value)) return 'a list';
  if (value === null) return 'nothing';
  if (typeof value === 'object') return 'keys with values';
  return typeof value === 'string' ? `"${shortened(value, 60)}"` : String(value);
}

/** Words zod's issues for people who write the file by hand. A schema's own messages come first. */
export function explainIssue(issue: z.core.$ZodRawIssue): string | undefined {
  const { input } = issue;
  if (input === undefined) return 'this key is required';
  switch (issue.code) {
    case 'unrecognized_keys': {
      const [key = ''] = issue.keys;
      const known = Object.keys((issue.inst as z.ZodObject | undefined)?.shape ?? {});
      return `unknown key ${shown(key)}. ${suggest(key, known)}`;
    }
    case 'invalid_value':
      if (issue.path?.at(-1) === 'version' && !issue.values.includes(Number(input))) {
        return `this Stitchguard reads version ${issue.values.join(' or ')}, not ${shown(input)}`;
      }
      if (issue.path?.at(-1) === 'version') return `write ${input} without quotes`;
      return `${shown(input)} is not allowed. ${suggest(typeof input === 'string' ? input : '', issue.values.map(String))}`;
    case 'invalid_type':
      return `expected ${typeNames.get(issue.expected) ?? issue.expected}, found ${shown(input)}`;
    case 'too_small':
      if (issue.origin !== 'number') return issue.minimum === 1 ? 'must not be empty' : undefined;
      return `must be ${issue.inclusive ? 'at least' : 'above'} ${issue.minimum}, found ${input}`;
    case 'too_big':
      if (issue.origin !== 'number') return undefined;
      return `must be ${issue.inclusive ? 'at most' : 'below'} ${issue.maximum}, found ${input}`;
    default:
      return undefined;
  }
}
