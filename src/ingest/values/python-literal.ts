import type { Json } from '../../core/step.ts';
import { limits } from '../limits.ts';
import { asText, type Fields, setField } from './fields.ts';

const CONSTANTS = new Map<string, Json>([
  ['None', null],
  ['null', null],
  ['True', true],
  ['true', true],
  ['False', false],
  ['false', false],
]);
const ESCAPES = new Map(
  Object.entries({
    n: '\n',
    t: '\t',
    r: '\r',
    b: '\b',
    f: '\f',
    '\n': '',
    '\\': '\\',
    "'": "'",
    '"': '"',
  }),
);
const ESCAPE = /\\(?:x[\da-fA-F]{2}|u[\da-fA-F]{4}|U00(?:0[\da-fA-F]|10)[\da-fA-F]{4}|[\s\S])/g;
const SPACE = /\s*/y;
const NUMBER = /-?\d+(?:\.\d*)?(?:[eE][+-]?\d+)?/y;
const NAME = /[A-Za-z_][\w.]*/y;
const KEYWORD = /[A-Za-z_]\w*=/y;
const QUOTE = /[bu]?(?:'''|"""|['"])/y;
const ENUM = /<[A-Za-z_]\w*\.\w+: '([\w -]{1,100})'>/y;
const OPAQUE = /<[^<>\n]{0,500}>/y;
const NOT_A_LITERAL = new SyntaxError('not a Python literal');

/**
 * Reads what Python's `repr` prints, without running it. `Name(a=1)` becomes
 * `{ __class__: 'Name', a: 1 }`. Returns undefined for anything else.
 */
export function parsePythonLiteral(text: string): Json | undefined {
  return parse(text, (reader) => reader.value(0));
}

/** Reads what `str` prints of a Pydantic model: `a=1 b='x'`. */
export function parsePythonFields(text: string): Json | undefined {
  return parse(text, (reader) => reader.fields());
}

function parse(text: string, read: (reader: LiteralReader) => Json): Json | undefined {
  const reader = new LiteralReader(text);
  try {
    const value = read(reader);
    return reader.isDone() ? value : undefined;
  } catch (error) {
    if (error === NOT_A_LITERAL) return undefined;
    throw error;
  }
}

class LiteralReader {
  readonly #text: string;
  #at = 0;

  constructor(text: string) {
    this.#text = text;
  }

  isDone(): boolean {
    this.#match(SPACE);
    return this.#at === this.#text.length;
  }

  fields(): Fields {
    const fields: Fields = {};
    while (!this.isDone()) {
      const key = this.#match(KEYWORD);
      if (key === undefined) throw NOT_A_LITERAL;
      setField(fields, key.slice(0, -1), this.value(1, true));
    }
    return fields;
  }

  /** Only an object's field may be a dotted name, such as `datetime.timezone.utc`. */
  value(depth: number, isField = false): Json {
    if (depth >= limits.depth) throw NOT_A_LITERAL;
    if (this.#take('[')) return this.#list(']', depth);
    if (this.#take('(')) return this.#list(')', depth);
    if (this.#take('{')) return this.#dict(depth);
    const quote = this.#match(QUOTE);
    if (quote) return this.#string(quote.replace(/^[bu]/, ''));
    const number = this.#match(NUMBER);
    if (number) return /^-?\d{16,}$/.test(number) || !Number.isFinite(+number) ? number : +number;
    const name = this.#match(NAME);
    if (name && this.#take('(')) return this.#instance(name, depth);
    if (isField && name?.includes('.')) return name;
    const value = name
      ? CONSTANTS.get(name)
      : (this.#match(ENUM)?.split("'")[1] ?? this.#match(OPAQUE));
    if (value === undefined) throw NOT_A_LITERAL;
    return value;
  }

  #list(closer: string, depth: number): Json[] {
    const items: Json[] = [];
    this.#each(closer, () => items.push(this.value(depth + 1)));
    return items;
  }

  #dict(depth: number): Fields {
    const fields: Fields = {};
    this.#each('}', () => {
      const key = asText(this.value(depth + 1));
      if (!this.#take(':')) throw NOT_A_LITERAL;
      setField(fields, key, this.value(depth + 1));
    });
    return fields;
  }

  #instance(name: string, depth: number): Fields {
    const fields: Fields = { __class__: name };
    let position = 0;
    this.#each(')', () => {
      const key = this.#match(KEYWORD)?.slice(0, -1) ?? String(position++);
      setField(fields, key, this.value(depth + 1, true));
    });
    return fields;
  }

  #each(closer: string, readItem: () => void): void {
    while (!this.#take(closer)) {
      readItem();
      if (this.#take(',')) continue;
      if (this.#take(closer)) return;
      throw NOT_A_LITERAL;
    }
  }

  #string(quote: string): string {
    const start = this.#at;
    while (this.#text[this.#at] !== quote[0] || !this.#text.startsWith(quote, this.#at)) {
      if (this.#at >= this.#text.length) throw NOT_A_LITERAL;
      this.#at += this.#text[this.#at] === '\\' ? 2 : 1;
    }
    this.#at += quote.length;
    return this.#text.slice(start, this.#at - quote.length).replace(ESCAPE, unescaped);
  }

  #take(mark: string): boolean {
    this.#match(SPACE);
    if (this.#text[this.#at] !== mark) return false;
    this.#at++;
    return true;
  }

  #match(pattern: RegExp): string | undefined {
    pattern.lastIndex = this.#at;
    const found = pattern.exec(this.#text)?.[0];
    this.#at += found?.length ?? 0;
    return found;
  }
}

function unescaped(sequence: string): string {
  if (sequence.length > 2) return String.fromCodePoint(Number.parseInt(sequence.slice(2), 16));
  return ESCAPES.get(sequence.slice(1)) ?? sequence;
}
