import { readFileSync } from 'node:fs';
import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { loadBuiltInEncoder } from '../models/load-encoder.ts';
import { dot } from './vectors.ts';

const encoder = loadBuiltInEncoder();
const similarity = (a: string, b: string) => dot(encoder.embed(a), encoder.embed(b));
const tools: { tool: string; requests: Record<string, string> }[] = JSON.parse(
  readFileSync(new URL('fixtures/tool-requests.json', import.meta.url), 'utf8'),
);

describe('the built-in encoder', () => {
  test.each(['en', 'fr', 'de', 'es', 'it', 'pt', 'ru', 'zh', 'ja'])(
    'puts a request in %s nearest to the English tool that fulfils it',
    (language) => {
      const matched = tools.filter(({ tool, requests }) => {
        const request = requests[language] ?? '';
        const own = similarity(request, tool);
        return tools.every((other) => similarity(request, other.tool) <= own);
      });
      expect(matched.length).toBeGreaterThanOrEqual(tools.length - 2);
    },
  );

  test.each([
    ['The doctor prescribed antibiotics', 'A physician gave her medicine', 'The train left late'],
    ['Stocks fell sharply', 'Shares dropped on the market', 'She baked a lemon cake'],
    ['Der Hund schläft im Garten', 'The dog sleeps in the garden', 'Taxes are due in April'],
    ['政府提高了税收', 'The government raised taxes', 'The dog sleeps in the garden'],
  ])('finds the paraphrase of "%s"', (text, near, far) => {
    expect(similarity(text, near)).toBeGreaterThan(similarity(text, far) + 0.25);
  });

  test.each([
    ['sendHTTPRequest', 'send http request'],
    ['list_URLs', 'list urls'],
    ['RÉSERVEZ', 'reservez'],
    ['ｄｅｌｅｔｅ', 'delete'],
    ['pass\u200bword', 'password'],
    ['Straße', 'strasse'],
  ])('reads %s as %s', (written, plain) => {
    expect(encoder.tokenize(plain)).not.toEqual([]);
    expect(encoder.tokenize(written)).toEqual(encoder.tokenize(plain));
  });

  test('weighs rare words above common ones', () => {
    const [the = 0, invoice = 0] = encoder.tokenize('the invoice').map(encoder.weightOf);
    expect(the).toBeLessThan(0.1);
    expect(invoice).toBeGreaterThan(0.9);
  });

  test('gives any text a unit vector, or zeros when it has no token', () => {
    fc.assert(
      fc.property(fc.string({ unit: 'binary' }), (text) => {
        expect(similarity(text, text)).toBeCloseTo(encoder.tokenize(text).length ? 1 : 0, 4);
      }),
    );
  });
});
