import {
  type Document,
  isMap,
  isNode,
  isScalar,
  isSeq,
  Lexer,
  LineCounter,
  Parser,
  parseDocument,
  visit,
} from 'yaml';
import type { z } from 'zod';
import { InputError, messageOf } from '../core/errors.ts';
import { explainIssue } from './explain-issue.ts';
import { readTextFile } from './read-text-file.ts';

const maxMegabytes = 4;
const maxDepth = 64;
const maxAliases = 1000;
const maxIssuesShown = 5;

/** The offset of the deepest part of `path` that the file holds. */
function offsetOf(document: Document, path: PropertyKey[]): number {
  let node: unknown = document.contents;
  let offset = document.contents?.range?.[0] ?? 0;
  for (const part of path) {
    const pair = isMap(node)
      ? node.items.find(({ key }) => isScalar(key) && String(key.value) === String(part))
      : undefined;
    node = isSeq(node) ? node.items[Number(part)] : pair?.value;
    const anchor = pair?.key ?? node;
    if (!isNode(anchor)) break;
    offset = anchor.range?.[0] ?? offset;
  }
  return offset;
}

/** Building the document recurses, and a full stack can abort the process, so measure first. */
function checkDepth(text: string, file: string): void {
  const parser = new Parser();
  for (const token of new Lexer().lex(text)) {
    Array.from(parser.next(token));
    if (parser.stack.length <= maxDepth) continue;
    const line = text.slice(0, parser.offset).split('\n').length;
    throw new InputError({
      file,
      line,
      reason: `it is nested too deeply: over ${maxDepth} levels`,
    });
  }
}

/** Checks what the parser would check in quadratic time, or not at all. */
function checkStructure(document: Document, fail: (reason: string, at?: number) => never): void {
  let aliases = 0;
  visit(document, {
    Alias(_, alias, parents) {
      const at = alias.range?.[0];
      if (++aliases > maxAliases) fail(`it has more than ${maxAliases} aliases`, at);
      if (parents.some((parent) => isNode(parent) && parent.anchor === alias.source)) {
        fail(`the alias *${alias.source} is inside its own anchor`, at);
      }
    },
    Map(_, collection) {
      const seen = new Set<string>();
      for (const { key } of collection.items) {
        if (!isScalar(key)) {
          fail('a key must be text: put values that start with { in quotes', collection.range?.[0]);
        }
        const name = String(key.value);
        if (seen.has(name)) fail(`the key "${name}" appears twice`, key.range?.[0]);
        seen.add(name);
      }
    },
  });
}

/** A key with nothing after it, such as a section whose entries are commented out, is absent. */
function dropEmptyKeys(document: Document, topOnly: boolean): void {
  visit(document, {
    Map(_, map) {
      map.items = map.items.filter(
        ({ value }) => !(isScalar(value) && value.value === null && value.source === ''),
      );
      return topOnly ? visit.BREAK : undefined;
    },
  });
}

interface YamlOptions<Schema> {
  schema: Schema;
  /** Only top-level keys may be left empty: for files where a missing value would widen a rule. */
  refuseEmptyValues?: boolean;
}

/** Parses YAML or JSON and checks it. `name` is the file that errors speak of. */
export function parseYaml<Schema extends z.ZodType>(
  options: YamlOptions<Schema> & { name: string; text: string },
): z.output<Schema> {
  const { name: file, text, schema, refuseEmptyValues = false } = options;
  const lineCounter = new LineCounter();
  const lineAt = (offset: number): number => Math.max(1, lineCounter.linePos(offset).line);
  function fail(reason: string, offset?: number): never {
    throw new InputError({ file, reason, ...(offset !== undefined && { line: lineAt(offset) }) });
  }

  checkDepth(text, file);
  let document: Document;
  let value: unknown;
  try {
    const settings = { lineCounter, merge: true, prettyErrors: false, uniqueKeys: false };
    document = parseDocument(text, { ...settings, logLevel: 'error' });
    const [error] = document.errors;
    if (error?.code === 'MULTIPLE_DOCS') fail('it holds more than one document', error.pos[0]);
    if (error) fail(`not valid YAML or JSON: ${error.message}`, error.pos[0]);
    checkStructure(document, fail);
    dropEmptyKeys(document, refuseEmptyValues);
    value = document.toJS({ maxAliasCount: maxAliases }) ?? {};
  } catch (error) {
    if (error instanceof InputError) throw error;
    fail(messageOf(error));
  }

  const result = schema.safeParse(value, { error: explainIssue });
  if (result.success) return result.data;
  const isUnknownKey = ({ code }: z.core.$ZodIssue): number => Number(code === 'unrecognized_keys');
  const isVersion = ({ path }: z.core.$ZodIssue): number => Number(path.join() === 'version');
  // A wrong version explains every other fault, and a misspelled key explains a missing one.
  const problems = result.error.issues
    .toSorted((a, b) => isVersion(b) - isVersion(a) || isUnknownKey(b) - isUnknownKey(a))
    .slice(0, maxIssuesShown)
    .map((issue) => {
      const keys = issue.code === 'unrecognized_keys' ? issue.keys.slice(0, 1) : [];
      const place = issue.path
        .map((part) => (typeof part === 'number' ? `[${part}]` : `.${String(part)}`))
        .join('')
        .replace(/^\./, '');
      const offset = offsetOf(document, [...issue.path, ...keys]);
      return { offset, reason: `${place && `${place}: `}${issue.message}` };
    });
  const lines = problems.map(({ offset, reason }, index) =>
    index === 0 ? reason : `${file}:${lineAt(offset)}: ${reason}`,
  );
  return fail(lines.join('\n'), problems[0]?.offset);
}

/**
 * Reads a YAML or JSON file of up to 4 MB, and checks it against a schema. An empty file reads as
 * `{}`. Any fault is an InputError with the file, the line and the cause.
 */
export async function readYamlFile<Schema extends z.ZodType>(
  options: YamlOptions<Schema> & { path: string },
): Promise<z.output<Schema>> {
  const { path } = options;
  return parseYaml({ ...options, name: path, text: await readTextFile({ path, maxMegabytes }) });
}
