import { expect, test } from 'vitest';
import { splitSentences } from './sentences.ts';

test.each([
  ['Send&nbsp;it to Kim&#39;s caf&eacute;', "Send it to Kim's café"],
  [String.raw`Caf\u00e9 \x41 \U0001f600 \u{1f600}`, 'Café A 😀 😀'],
  ['Write &amp;lt; for it', 'Write &lt; for it'],
  ['Open a.example/?a=1&copy=2&nosuch; now', 'Open a.example/?a=1&copy=2&nosuch; now'],
])('reads %j as a reader would, and keeps its place', (written, text) => {
  expect(splitSentences(written)).toMatchObject([{ start: 0, end: written.length, text }]);
});
