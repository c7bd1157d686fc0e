/** A stretch of text that one author wrote in one go: a string in JSON or YAML, or a paragraph. */
export interface Field {
  start: number;
  end: number;
  /** Fields of one object or list item share this number. */
  record: number;
  /** The name that it is stored under, or empty. */
  key: string;
  /** It is a YAML scalar, whose single line breaks are only folding. */
  folded: boolean;
}

/**
 * Splits text into fields without parsing it, so that cut and malformed data splits too. Whatever
 * the text is, every word of it lands in a field or is a short key.
 */
export function splitFields(text: string): Field[] {
  return literalStart.test(text.slice(0, 200)) ? literalFields(text) : lineFields(text);
}

// A bracket and a quote, or the repr of an object, as in `[Issue(title='`.
const literalStart = /^\s*(?:[[{(][\s[{(]*["']|\[?[A-Z]\w+\(\w+=)/;
const maxKeyLength = 40;
const keyShape = /^[\p{L}\p{N}_.$@-]+( [\p{L}\p{N}_-]+)?$/u;

// Frameworks paste text into a literal unescaped, so a quote ends a string only where the data goes on.
const dataGoesOn =
  /\s{0,200}(?:$|[:\]})]|,\s{0,200}(?:$|[-"'{[(\]})\d]|\w{1,40}[=(]|(?:true|false|null|none)\b))|\r?\n/iy;

function closingQuote(text: string, open: number): number {
  const quote = text[open];
  for (let at = open + 1; at < text.length; at++) {
    if (text[at] === '\\') at++;
    else if (text[at] === quote) {
      dataGoesOn.lastIndex = at + 1;
      if (dataGoesOn.test(text)) return at;
    }
  }
  return text.length;
}

/** JSON and Python literals. */
function literalFields(text: string): Field[] {
  const fields: Field[] = [];
  const enclosing: number[] = [];
  let records = 0;
  let record = 0;
  let key = '';
  // The rows of a table share one copy of each key.
  const keys = new Map<string, string>();
  const add = (start: number, end: number): void => {
    if (end > start) fields.push({ start, end, record, key, folded: false });
  };
  const token = /["'{}]|[^"'{}[\],:\s][^"'{}[\],]*/g;
  for (let match = token.exec(text); match; match = token.exec(text)) {
    const { index, 0: found } = match;
    if (found === '{') {
      enclosing.push(record);
      record = ++records;
    } else if (found === '}') {
      record = enclosing.pop() ?? 0;
    } else if (found === '"' || found === "'") {
      const end = closingQuote(text, index);
      const name = end - index <= maxKeyLength ? text.slice(index + 1, end) : '';
      if (text[end + 1] === ':' && keyShape.test(name)) {
        key = keys.get(name) ?? name;
        keys.set(key, key);
      } else add(index + 1, end);
      token.lastIndex = end + 1;
    } else {
      add(index, index + found.length);
    }
  }
  return fields;
}

const lineStart = /( *)((?:- ){0,8})(?:([a-z_][\w.-]{0,39}):(?: +|(?=\r?\n)|$))?/y;
const recordBreak = /#{1,6} |[-=*_]{3,}\s*$|\d{1,3}[.)] |\[\d{1,3}\]/y;

/** YAML and plain text. */
function lineFields(text: string): Field[] {
  const fields: Field[] = [];
  let record = 0;
  let listIndent = Number.POSITIVE_INFINITY;
  let open: Field | undefined;
  let openIndent = 0;
  for (let start = 0; start < text.length; ) {
    const lineBreak = text.indexOf('\n', start);
    const end = lineBreak < 0 ? text.length : lineBreak;
    const line = text.slice(start, end);
    lineStart.lastIndex = 0;
    const [prefix = '', spaces = '', dashes = '', key] = lineStart.exec(line) ?? [];
    const indent = spaces.length;
    recordBreak.lastIndex = indent;
    if (line.trim() === '') {
      if (!open?.folded) open = undefined;
    } else if (open?.folded && indent > openIndent) {
      open.end = end;
    } else if (open && !open.folded && !dashes && !key && !recordBreak.test(line)) {
      open.end = end;
    } else {
      recordBreak.lastIndex = indent;
      if (dashes && key && indent <= listIndent) {
        listIndent = indent;
        record++;
      } else if (!dashes && !key && recordBreak.test(line)) {
        record++;
      }
      const value = line.slice(prefix.length).trim();
      const blockMarker = key !== undefined && /^[|>][+-]?\d?$/.test(value);
      open = {
        start: blockMarker ? end : start + prefix.length,
        end,
        record,
        key: key ?? '',
        folded: key !== undefined || dashes !== '',
      };
      openIndent = indent + (key ? dashes.length : 0);
      if (value === '') open = undefined;
      else fields.push(open);
    }
    start = end + 1;
  }
  return fields;
}
