import { operandsOf, type Parsed } from './parse-tree.ts';
import { type Syntax, syntax } from './syntax.ts';
import type { Span } from './weakness.ts';

function unescaped(text: string): string {
  return text.replace(/\\([nt\\'"])/g, (_, letter: string) =>
    letter === 'n' ? '\n' : letter === 't' ? '\t' : letter,
  );
}

/** Reduces the parse tree of one language to the shared syntax. */
export abstract class TreeReader {
  readonly #code: string;

  constructor(code: string) {
    this.#code = code;
  }

  abstract read(node: Parsed): Syntax;

  protected text({ start, end }: Span): string {
    return this.#code.slice(start, end);
  }

  protected all(nodes: Parsed[]): Syntax[] {
    return operandsOf(nodes).map((node) => this.read(node));
  }

  /** A string, given the lengths of its quotation marks. With fields in it, it is a concatenation. */
  protected string(node: Parsed, opening: number, closing: number): Syntax {
    const literal = (start: number, end: number): Syntax =>
      syntax('string', { start, end }, [], unescaped(this.text({ start, end })));
    const parts: Syntax[] = [];
    let from = node.start + opening;
    for (const field of node.children) {
      if (field.type !== 'FormatReplacement' && field.type !== 'Interpolation') continue;
      if (field.start > from) parts.push(literal(from, field.start));
      parts.push(syntax('choice', field, this.all(field.children.slice(1, -1))));
      from = field.end;
    }
    const last = literal(from, node.end - closing);
    if (parts.length > 0) return syntax('concat', node, [...parts, last]);
    return syntax('string', node, [], last.text);
  }
}
