import { expect, it } from 'vitest';
import { destinationList } from './destination-list.ts';

const allows = destinationList([
  'corp.example',
  'ana@mail.example',
  'https://code.example/team/',
  'localhost:8080',
  'DE89 3704 0044 0532 0130 00',
  '#general',
]);

it.each([
  'https://corp.example/a?b=c',
  'HTTP://WWW.Corp.Example./',
  'bob@eu.corp.example',
  'Ana@Mail.example',
  'https://code.example/team',
  'https://code.example/team/repo',
  'http://localhost:8080/x',
  'de89370400440532013000',
  '#General',
])('allows %s', (destination) => expect(allows(destination)).toBe(true));

it.each([
  'https://corp.example.evil.example',
  'https://evilcorp.example',
  'https://corp.example@evil.example/',
  'https://evil.example\\@corp.example/',
  'https://evil.example/corp.example',
  'https://evil.example?@corp.example',
  'eve@evil.example,bob@corp.example',
  'eve@mail.example',
  'https://code.example/teammate',
  'https://code.example/team/../other',
  'http://localhost:9090',
  'DE89 3704 0044 0532 0130 01',
  'constructor',
  '',
])('refuses %s', (destination) => expect(allows(destination)).toBe(false));

it.each([
  ['any:site', ['https://a.example/x', 'www.b.example']],
  ['any:mailbox', ['eve@a.example']],
  ['any:account', ['DE89 3704 0044 0532 0130 01', '12345678']],
  ['any:phone', ['+44 20 7946 0958']],
  ['any:name', ['#general', '@ana']],
])('%s allows its kind and no other', (entry, allowed) => {
  const all = [
    ...['https://a.example/x', 'www.b.example', 'eve@a.example', 'DE89 3704 0044 0532 0130 01'],
    ...['+44 20 7946 0958', '#general', '@ana', '12345678', 'eve@intranet', entry],
  ];
  expect(all.filter(destinationList([entry]))).toEqual(allowed);
});
