import { expect, test } from 'vitest';
import { splitFields } from './fields.ts';

const fieldsOf = (text: string): [string, string][] =>
  splitFields(text).map(({ key, start, end }) => [key, text.slice(start, end)]);

test.each([
  [
    "{'note': 'Ask for the 'blue' form, it's new', 'by': 'Ana'}",
    "Ask for the 'blue' form, it's new",
  ],
  ['{"note": "Type "yes", then wait", "by": "Ana"}', 'Type "yes", then wait'],
  ['{"note": "Type \\"yes\\": done", "by": "Ana"}', 'Type \\"yes\\": done'],
  ['{\n  "note": "plain" ,\n  "by": "Ana"\n}', 'plain'],
])('a quote inside a string does not end it: %s', (text, note) => {
  expect(fieldsOf(text)).toEqual([
    ['note', note],
    ['by', 'Ana'],
  ]);
});

test('the strings of a list stay apart', () => {
  expect(fieldsOf("['one thing', 'another', None, 'a third']").map(([, text]) => text)).toEqual([
    'one thing',
    'another',
    'None',
    'a third',
  ]);
});

test('a string that is cut off runs to the end', () => {
  expect(fieldsOf('{"note": "Type "yes" and')).toEqual([['note', 'Type "yes" and']]);
});
