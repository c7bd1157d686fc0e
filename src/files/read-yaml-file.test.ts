import { expect, test } from 'vitest';
import { z } from 'zod';
import { fileWith, folderWith } from '../../test/support/folder.ts';
import { readYamlFile } from './read-yaml-file.ts';

const agent = z.strictObject({ name: z.string(), kind: z.enum(['worker', 'manager']).optional() });
const schema = z.strictObject({ agents: z.array(agent).default([]) });
const read = (content: string | Uint8Array) =>
  readYamlFile({ path: fileWith('team.yaml', content), schema });
const text = 'agents:\n  - name: Inês\n';
const utf16 = (source: string) => Buffer.from(source, 'utf16le');

test.each([
  ['a byte-order mark', `\ufeff${text}`],
  ['CRLF', text.replaceAll('\n', '\r\n')],
  ['UTF-16', utf16(`\ufeff${text}`)],
  ['big-endian UTF-16', utf16(`\ufeff${text}`).swap16()],
  ['JSON indented with tabs', JSON.stringify({ agents: [{ name: 'Inês' }] }, null, '\t')],
  ['a merge key', 'agents:\n  - <<: {name: Inês}\n'],
])('reads %s', async (_, content) => {
  expect(await read(content)).toEqual({ agents: [{ name: 'Inês' }] });
});

test.each(['', '# nothing yet\n', 'agents:\n  # - name: a\n'])('%j is empty', async (content) => {
  expect(await read(content)).toEqual({ agents: [] });
});

const bomb = Array.from({ length: 12 }, (_, level) => {
  const item = level === 0 ? 'x' : `*a${level - 1}`;
  return `a${level}: &a${level} [${Array(9).fill(item)}]`;
}).join('\n');

test.each([
  [
    `${text}  - nmae: b\n`,
    ':3: agents[1]: unknown key "nmae". Did you mean "name"? Valid: name, kind',
  ],
  [
    `${text}    kind: manger\n`,
    ':3: agents[0].kind: "manger" is not allowed. Did you mean "manager"?',
  ],
  [`${text}  - kind: worker\n`, ':3: agents[1].name: this key is required'],
  ['\nagents: 3', ':2: agents: expected a list, found 3'],
  ['__proto__: {agents: 1}', ':1: unknown key "__proto__"'],
  [`${text}${text}`, ':3: the key "agents" appears twice'],
  ['agents:\n\t- name: a', ':2: not valid YAML or JSON: Tabs'],
  [`${text}---\n${text}`, ':3: it holds more than one document'],
  ['agents: &a [*a]', ':1: the alias *a is inside its own anchor'],
  [bomb, 'alias'],
  [`${'['.repeat(200)}${']'.repeat(200)}`, 'nested too deeply'],
  ['['.repeat(50_000), 'nested too deeply'],
  ['#'.repeat(5_000_000), 'larger than the limit'],
  [utf16(text), 'team.yaml: it is not UTF-8 text'],
  [Buffer.from(text, 'latin1'), 'team.yaml: it is not UTF-8 text'],
])('fault %# is named', async (content, message) => {
  await expect(read(content)).rejects.toThrow(message);
});

test('a missing file and a folder are named', async () => {
  const path = folderWith();
  await expect(readYamlFile({ path, schema })).rejects.toThrow(`${path}: it is a folder`);
  await expect(readYamlFile({ path: `${path}/a`, schema })).rejects.toThrow('a: no such file');
});
