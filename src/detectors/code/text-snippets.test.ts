import { expect, test } from 'vitest';
import { labelledSnippets } from './text-snippets.ts';

test.each([
  ['<p>a < b</p><SCRIPT>a<b && c</SCRIPT ><script type=module>d</script>', ['a<b && c', 'd']],
  ['<script generic="T extends A<B>" data-type="x">a</script>', ['a']],
  ['<script type="application/javascript">a</script>', ['a']],
  [String.raw`<script>a("<\/script>&amp;")</script>`, [String.raw`a("<\/script>&amp;")`]],
  ['<script>cut(', ['cut(']],
  ['<script type="application/json">{}</script><!-- <script>a</script> -->', []],
])('finds the scripts of %s at their places', (html, scripts) => {
  const found = labelledSnippets(html, 'html');
  expect(found.map(({ code }) => code)).toEqual(scripts);
  expect(found.map(({ start, code }) => html.slice(start, start + code.length))).toEqual(scripts);
});
