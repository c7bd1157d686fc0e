import type { Syntax } from './syntax.ts';

const column = String.raw`[\w.*()"\x60?%{}]{1,80}(?:\s+as\s+\w+)?`;
const inCapitals = /\bSELECT\s[\s\S]{0,2000}?\bFROM\s|\bUPDATE\s[\s\S]{0,200}?\bSET\s/;
// In small letters the grammar must fit too, or "select a file from the list" would be a query.
const inAnyCase = new RegExp(
  [
    String.raw`\bselect\s+(?:distinct\s+)?${column}(?:\s*,\s*${column}){0,50}\s+from\s+(?!(?:the|an?|your|this)\s)`,
    String.raw`\bdelete\s+from\s+(?!(?:the|an?|your|this)\s)`,
    String.raw`\binsert\s+(?:or\s+\w+\s+)?into\s[\s\S]{0,2000}?\bvalues[\s(]`,
    String.raw`\bupdate\s+\S{1,80}\s+set\s`,
  ].join('|'),
  'i',
);

/** Whether this puts an SQL statement together, by concatenation or by a string's method. */
export function isBuiltSql({ kind, children }: Syntax): boolean {
  let text = '';
  const [callee] = children;
  if (kind === 'concat' && children.some((part) => part.kind !== 'string')) {
    text = children.map((part) => (part.kind === 'string' ? part.text : '?')).join('');
  } else if (
    kind === 'call' &&
    callee?.kind === 'member' &&
    /^(?:format|replace)$/.test(callee.text)
  ) {
    text = callee.children[0]?.kind === 'string' ? callee.children[0].text : '';
  }
  return inCapitals.test(text) || inAnyCase.test(text);
}
