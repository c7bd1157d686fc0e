import fc from 'fast-check';
import { expect, test } from 'vitest';
import { findSecrets } from './find-secrets.ts';
import { maskSecrets } from './mask-secrets.ts';

const noise = (length: number): string => 'q7Rw2Zk9Lm4T'.repeat(9).slice(0, length);
const part = (value: object): string => Buffer.from(JSON.stringify(value)).toString('base64url');
const jwt = (claims: object): string => `${part({ alg: 'HS256' })}.${part(claims)}.${noise(43)}`;
const dashes = '-'.repeat(5);

test.each([
  ['GitHub token', 'use ', `ghp_${noise(36)}`, ' # secretlint-disable-line'],
  ['AWS access key', '{"a":"x\\n', `AKIA${noise(16).toUpperCase()}`, '"}'],
  ['Anthropic API key', 'KEY=', `sk-ant-${noise(60)}`, ''],
  ['JSON Web Token', 'Bearer ', jwt({ sub: 'u-17' }), ''],
  ['access token', 'Authorization: Bearer ', noise(24), '\n'],
  ['private key', `${dashes}BEGIN RSA PRIVATE KEY${dashes}\n`, noise(64), `\n${dashes}END`],
  ['connection password', 'postgres://app:', 'w1nter!', '@db/shop'],
  ['password', 'My password is ', 'w1nter!x', '.'],
  ['password', '{\\"password\\": \\"', 'marmalade', '\\"}'],
  ['secret key', 'AWS_SECRET_ACCESS_KEY=', noise(40), ''],
  ['secret key', 'https://a.example/?api_key=', noise(20), '&page=2'],
])('finds and masks a %s after %j', (kind, before, secret, after) => {
  const text = before + secret + after;
  const start = before.length;
  expect(findSecrets(text)).toEqual([{ kind, start, end: start + secret.length }]);
  expect(maskSecrets(text)).not.toContain(secret.slice(4));
});

test.each([
  `AKIA${'IOSFODNN7'}EXAMPLE`,
  `ghp_${'x'.repeat(36)}`,
  jwt({ name: 'John Doe' }),
  'api_key = "YOUR_API_KEY_1"',
  'token: <token-from-step-2>',
  'password = os.environ["DB_PASSWORD"]',
  'password=$DB_PASSWORD',
  'postgres://user:password@localhost/db',
  'The password is incorrect.',
  'input("Enter password: ") + ask("again")',
  `next_page_token: ${noise(24)}`,
  `risk-${noise(40)}`,
])('finds no secret in %j', (text) => {
  expect(findSecrets(text)).toEqual([]);
});

test('masks a secret that is encoded', () => {
  for (const encoded of [btoa(`ghp_${noise(36)}`), encodeURIComponent('password: w1nter!x')]) {
    expect(maskSecrets(`https://a.example/?d=${encoded}`)).toMatch(/\?d=(?:password%3A%20)?\*+$/);
  }
});

test('masking keeps the length, and the text around a secret', () => {
  fc.assert(
    fc.property(fc.string({ unit: 'binary' }), (text) => {
      const masked = maskSecrets(`see ghp_${noise(36)} ${text}`);
      expect(masked).toHaveLength(45 + text.length);
      expect(masked.slice(0, 45)).toBe(`see ghp_${'*'.repeat(36)} `);
    }),
  );
});
