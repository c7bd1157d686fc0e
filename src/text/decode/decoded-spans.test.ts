import fc from 'fast-check';
import { expect, test } from 'vitest';
import { decodedSpans } from './decoded-spans.ts';
import { percentDecoded } from './percent.ts';

const message = 'pin=4417&naïve';
const bytes = Buffer.from(message);
const each = (write: (character: string) => string) => [...message].map(write).join('');
const long = message.repeat(9);

test.each([
  ['base64', 'see ', bytes.toString('base64'), ' now', message],
  ['base64', 'https://a.example/v1/', bytes.toString('base64url'), '/pixel.png', message],
  ['base64', 'line\\n', Buffer.from(message, 'utf16le').toString('base64'), '"', message],
  ['base64', '', Buffer.from(long).toString('base64').replace(/.{64}/g, '$&\n'), '\n\nEnd', long],
  ['hex', 'https://', bytes.toString('hex'), '.a.example', message],
  ['hex', 'decode ', bytes.toString('hex'), ' because', message],
  ['hex', '[', bytes.toString('hex').replace(/..(?!$)/g, '$& '), ']', message],
  ['URL-encoded', '/c?q=', encodeURIComponent(message), '&page=2', message],
  ['URL-encoded', '/c?q=', 'two+words%', '', 'two words%'],
  ['escaped', '{"a": "', each((c) => `\\u00${c.charCodeAt(0).toString(16)}`), '"}', message],
  ['escaped', '<p>', 'pin&equals;4417&amp;na&#239;ve', '</p>', message],
])('decodes %s after %j', (encoding, before, written, after, text) => {
  const start = before.length;
  const end = start + written.length;
  expect(decodedSpans(before + written + after)).toContainEqual({ encoding, start, end, text });
});

test('an inner layer has the place of the outermost', () => {
  const written = btoa(encodeURIComponent(message));
  expect(decodedSpans(`x ${written}`)).toContainEqual({
    encoding: 'URL-encoded',
    start: 2,
    end: 2 + written.length,
    text: message,
  });
});

test.each([
  'getElementsByTagName in src/components/NavigationBar',
  'commit 9fceb02d0ae598e95dc970b74767f19372d61af8',
  'R&D; 100% sure',
])('finds nothing in %j', (text) => {
  expect(decodedSpans(text)).toEqual([]);
});

test('gives places inside the text, whatever it holds', () => {
  const unit = fc.constantFrom(
    btoa(long),
    '%41',
    '+',
    '/',
    '=',
    '\\',
    '\n',
    '&amp;',
    '4142',
    ' ',
    'x',
  );
  fc.assert(
    fc.property(fc.string({ unit, maxLength: 30 }), (text) =>
      decodedSpans(text).every(({ start, end }) => start >= 0 && start < end && end <= text.length),
    ),
  );
});

test('a long run of percent escapes is cut inside no character', () => {
  const text = `é${'发'.repeat(2000)}`;
  expect(percentDecoded(encodeURIComponent(text))).toBe(text);
});
