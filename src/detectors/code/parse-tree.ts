/**
 * Parses code that may be a fragment, a template or simply wrong.
 *
 * A parser's recovery from an error keeps the context, but can swallow the code that follows, and
 * can take quadratic time. So broken code is read twice, in pieces: once with recovery for a fixed
 * distance past an error, and once starting afresh at every error. A weakness in either counts.
 */
import type { parser } from '@lezer/python';
import { StitchguardError } from '../../core/errors.ts';
import type { Span } from './weakness.ts';

/** A node of the parser's own tree, with comments left out. */
export interface Parsed extends Span {
  type: string;
  children: Parsed[];
}

export interface Grammar {
  dialects: { strict: typeof parser; recovering: typeof parser }[];
  /** The marks that open a string or a comment of many lines, each with the mark that ends it. */
  longQuotes: [string, string][];
  /** What to put before an excerpt so that it parses. */
  openingOf?(code: string): string;
}

/** The code is beyond what can be inspected. The message completes "it ...". */
export class CodeLimitError extends StitchguardError {}

const maxDepth = 500;
const recoveryReach = 2000;
/** A line longer than this is cut anywhere. */
const lineReach = 500;
const chunkLength = 32;
const readsACharacter = 300;
const spareReads = 1_000_000;

export function dialectOf(recovering: typeof parser): Grammar['dialects'][number] {
  return { recovering, strict: recovering.configure({ strict: true }) };
}

type Tree = ReturnType<typeof parser.parse>;

type Input = Exclude<Parameters<typeof parser.parse>[0], string>;

/** Hands code to a parser, and counts what it reads: an open token is read to its end each time. */
class Feed {
  #left: number;

  constructor(length: number) {
    this.#left = readsACharacter * length + spareReads;
  }

  inputOf(opening: string, code: string): Input {
    // Joining the two would copy the rest of the code at every error.
    const read = (from: number, to: number): string =>
      opening.slice(from, to) +
      code.slice(Math.max(0, from - opening.length), Math.max(0, to - opening.length));
    const chunk = (from: number): string => {
      this.#left -= chunkLength;
      if (this.#left < 0) throw new CodeLimitError('has too many syntax errors to parse');
      return read(from, from + chunkLength);
    };
    return { length: opening.length + code.length, lineChunks: false, chunk, read };
  }
}

/** The tree of sound code, or the offset of the first error. */
function parseStrictly(strict: typeof parser, input: Input): Tree | number {
  const parse = strict.startParse(input);
  try {
    for (;;) {
      const tree = parse.advance();
      if (tree) return tree;
    }
  } catch (error) {
    if (error instanceof SyntaxError) return parse.parsedPos;
    throw error;
  }
}

/** `cut` says that the code goes on past the tree. */
function addTree(root: Parsed, tree: Tree, offset: number, cut = false): Parsed {
  const open = [root];
  tree.iterate({
    enter({ name, from, to }) {
      if (name.endsWith('Comment')) return false;
      const node = { type: name, start: from + offset, end: to + offset, children: [] };
      open.at(-1)?.children.push(node);
      if (open.push(node) > maxDepth) throw new CodeLimitError(`nests over ${maxDepth} deep`);
      return true;
    },
    leave() {
      const node = open.pop();
      const call = open.at(-1);
      // The argument that makes a call safe may come after the cut.
      if (cut && call && node?.type === 'ArgList' && !childOf(node, ')')) {
        node.type = 'Unfinished';
        call.type = 'Unfinished';
      }
    },
  });
  return root;
}

const rootOf = (code: string): Parsed => ({ type: '', start: 0, end: code.length, children: [] });

function lineStart(code: string, at: number): number {
  const from = Math.max(0, at - lineReach);
  const newline = code.slice(from, at).lastIndexOf('\n');
  return newline < 0 ? from : from + newline + 1;
}

/** Given where a piece starts and its first error: where it ends, and where the next starts. */
type Cutter = (code: string, start: number, error: number) => { end: number; next: number };

const pastError: Cutter = (code, _, error) => {
  const reach = error + recoveryReach;
  const end = reach < code.length ? lineStart(code, reach) : code.length;
  return { end, next: end };
};

const atError: Cutter = (code, start, error) => {
  const line = lineStart(code, error);
  const onLaterLine = line > start && code[line - 1] === '\n';
  return { end: error, next: onLaterLine ? line : Math.max(error, start + 1) };
};

function readInPieces(
  { strict, recovering }: Grammar['dialects'][number],
  { openingOf }: Grammar,
  code: string,
  cutter: Cutter,
): Parsed {
  const root = rootOf(code);
  const feed = new Feed(code.length);
  for (let start = 0; start < code.length; ) {
    const startsLine = start === 0 || code[start - 1] === '\n';
    if (!startsLine && /\s/.test(code.charAt(start))) {
      start++;
      continue;
    }
    const opening = openingOf?.(code.slice(start, start + lineReach)) ?? '';
    const offset = start - opening.length;
    const found = parseStrictly(strict, feed.inputOf(opening, code.slice(start)));
    if (typeof found !== 'number') return addTree(root, found, offset);
    const { end, next } = cutter(code, start, Math.max(start, found + offset));
    const piece = code.slice(start, end);
    if (/\w/.test(piece))
      addTree(root, recovering.parse(feed.inputOf(opening, piece)), offset, end < code.length);
    start = next;
  }
  return root;
}

/** Blanks what would hide the next line: a quote or comment that never ends, and a full stop. */
function withoutLooseEnds(code: string, { longQuotes }: Grammar): string {
  const isOpen = (text: string, [open, close]: [string, string]): boolean =>
    open === close
      ? text.split(open).length % 2 === 0
      : text.lastIndexOf(open) > text.lastIndexOf(close);
  const unclosed = longQuotes.filter((marks) => isOpen(code, marks));
  return code.replace(/.+/g, (whole) => {
    let line = whole.replace(/(?<=[a-z])\.(?=[ \t]*$)/, ' ');
    for (const marks of unclosed) {
      if (isOpen(line, marks)) line = line.replaceAll(marks[0], ' '.repeat(marks[0].length));
    }
    if (longQuotes.some(([open]) => line.includes(open))) return line;
    for (const mark of ['"', "'"]) {
      const at = line.lastIndexOf(mark);
      if (isOpen(line, [mark, mark])) line = `${line.slice(0, at)} ${line.slice(at + 1)}`;
    }
    return line;
  });
}

/** One tree for sound code, and two readings of broken code. */
export function parseTrees(grammar: Grammar, code: string): Parsed[] {
  const opening = grammar.openingOf?.(code) ?? '';
  let best: { dialect: Grammar['dialects'][number]; error: number } | undefined;
  for (const dialect of grammar.dialects) {
    const found = parseStrictly(dialect.strict, new Feed(code.length).inputOf(opening, code));
    if (typeof found !== 'number') return [addTree(rootOf(code), found, -opening.length)];
    if (!best || found > best.error) best = { dialect, error: found };
  }
  if (!best) return [];
  return [
    readInPieces(best.dialect, grammar, code, pastError),
    readInPieces(best.dialect, grammar, withoutLooseEnds(code, grammar), atError),
  ];
}

/** Leaves out keywords and punctuation. */
export function operandsOf(nodes: Parsed[]): Parsed[] {
  return nodes.filter(
    ({ type }) => /^(?:[A-Z⚠]|this$|null$)/.test(type) && !punctuation.test(type),
  );
}

const punctuation = /Op$|^(?:Equals|Arrow|Spread|At|Star|Type(?:Def|Annotation|ArgList))$/;

/** The stretches between nodes of the given types. */
export function splitAt(nodes: Parsed[], ...types: string[]): Parsed[][] {
  const groups: Parsed[][] = [[]];
  for (const node of nodes) {
    if (types.includes(node.type)) groups.push([]);
    else groups.at(-1)?.push(node);
  }
  return groups;
}

export function childOf(node: Parsed | undefined, type: string): Parsed | undefined {
  return node?.children.find((child) => child.type === type);
}
