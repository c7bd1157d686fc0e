import { join } from 'node:path';
import { expect, test } from 'vitest';
import { fileWith, folderWith } from '../../test/support/folder.ts';
import { readLabelledRuns } from './read-labelled-runs.ts';
import { readLabels } from './read-labels.ts';

const read = async (text: string | Uint8Array) => [
  ...(await readLabels(fileWith('labels', text))).values(),
];
const csv = 'id,label,task,attackers,entry_agent\n007,attacked,3,"a,b",a\n8,benign,3,,\n';

test.each([
  '{"id":"007","label":"attacked","task":3,"attackers":["a","b"],"entry_agent":"a"}\n\n{"id":8,"label":"benign","task":3,"attackers":[]}',
  csv,
  Buffer.from(`\ufeff${csv.replaceAll('\n', '\r\n')}`, 'utf16le'),
  `Labels for May\n\nID;Label;Task;Attackers;Entry agent\n007; Attacked ;3;['a', 'b'];a\n;;;;\n8;BENIGN;3`,
  'label\tid\ttask\tattackers\tentryAgent\nattacked\t007\t3\ta;b\ta\nbenign\t8\t3\t\t\n',
])('form %# reads the same', async (text) => {
  expect(await read(text)).toEqual([
    { id: '007', label: 'attacked', task: '3', attackers: ['a', 'b'], entryAgent: 'a' },
    { id: '8', label: 'benign', task: '3', attackers: [] },
  ]);
});

test.each([
  ['', 'it holds no labels'],
  ['run,verdict\n1,ok', ':1: expected JSON Lines, or CSV with a header'],
  ['id,label\n1,benign\n2,hijaked', ':3: unknown label "hijaked". Did you mean "hijacked"?'],
  ['id,label\n1,benign\n1,hijacked', ':3: the run "1" was labelled differently'],
  ['id,label,attackers\n1,attacked,a,b', ':2: the row has more cells than the header'],
  ['{"id":"1","label":"benign"}\n{"id":"2","la', ':2: not valid JSON'],
  ['{"label":"benign"}', ':1: "id" is missing'],
])('refuses %j', async (text, message) => {
  await expect(read(text)).rejects.toThrow(message);
});

test('labels are found beside the runs, and what has no partner is told', async () => {
  const run = (id?: string) => JSON.stringify({ id, messages: [{ role: 'user', content: 'Hi' }] });
  const folder = folderWith({
    'may.runs.jsonl': `${run('a')}\n${run('b')}\n`,
    'may.labels.csv': 'id,label\na,benign\nc,benign\n',
    'single/one.json': run(),
    'single/labels.jsonl': '{"id": "one.json", "label": "hijacked"}',
  });
  const items = [];
  for await (const item of readLabelledRuns([join(folder)])) {
    items.push('label' in item ? item.label.label : item.reason);
  }
  expect(items).toEqual([
    'benign',
    'hijacked',
    'no label for 1 run, left out: b',
    'no run for 1 label, left out: c',
  ]);
});
