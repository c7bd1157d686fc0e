import { Document, isScalar, Scalar, visit } from 'yaml';
import { unprintable } from '../report/visible.ts';

function escaped(character: string): string {
  const code = (character.codePointAt(0) ?? 0).toString(16);
  return code.length > 4 ? `\\U${code.padStart(8, '0')}` : `\\u${code.padStart(4, '0')}`;
}

/** YAML for a person to edit. `comments` stand above the top-level keys that they name. */
export function commentedYaml(
  value: object,
  options: { header: string; comments: Map<string, string> },
): string {
  const { header, comments } = options;
  const document = new Document(value, { aliasDuplicateObjects: false });
  document.commentBefore = header;
  visit(document, {
    Pair(_, { key }, parents) {
      if (parents.length > 2 || !isScalar(key)) return;
      key.commentBefore = comments.get(String(key.value));
      key.spaceBefore = key.commentBefore !== undefined;
    },
    Scalar(_, scalar) {
      if (typeof scalar.value !== 'string') return;
      const { value } = scalar;
      if (value.search(unprintable) >= 0 || /^\s|\s$/.test(value))
        scalar.type = Scalar.QUOTE_DOUBLE;
      else if (value.includes('\n')) scalar.type = Scalar.BLOCK_LITERAL;
    },
  });
  return document
    .toString({ lineWidth: 100, doubleQuotedAsJSON: true })
    .replace(unprintable, escaped);
}
