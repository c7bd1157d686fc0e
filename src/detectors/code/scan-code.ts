import { guessLanguages, languageNamed } from './languages.ts';
import { CodeLimitError } from './parse-tree.ts';
import { scanJavaScript } from './scan-javascript.ts';
import { scanPython } from './scan-python.ts';
import { scanShell } from './scan-shell.ts';
import type { Language, LanguageScan, Span, Weakness } from './weakness.ts';

export interface CodeScan {
  /** Undefined where the language has no scanner, or could not be told. */
  language: Language | undefined;
  /** In the order of the code. Offsets are into `code`, and `line` counts from 1. */
  weaknesses: (Weakness & { line: number })[];
  /** Why there may be more weaknesses than were found. Completes "it ...". */
  incomplete?: string;
}

const maxLength = 1_000_000;
const maxEmbedding = 4;
const scanners = { python: scanPython, javascript: scanJavaScript, shell: scanShell };

function moved(weakness: Weakness, move: (span: Span) => Span): Weakness {
  return {
    ...weakness,
    ...move(weakness),
    ...(weakness.source && { source: move(weakness.source) }),
  };
}

const by =
  (offset: number) =>
  ({ start, end }: Span): Span => ({ start: start + offset, end: end + offset });

function scanAll(code: string, language: Language, depth = 0): Omit<LanguageScan, 'embedded'> {
  if (depth > maxEmbedding) throw new CodeLimitError(`nests programs over ${maxEmbedding} deep`);
  // An excerpt from inside a Python block parses as the body of a new one.
  const firstLine = /^[ \t]*[^\s#]/m.exec(code)?.[0] ?? '';
  const opening = language === 'python' && firstLine.length > 1 ? 'if 1:\n' : '';
  const source = opening + code;
  const scan = scanners[language](source);
  let { errorAt } = scan;
  const inner = scan.embedded.flatMap(({ start, end, code: text, language: spoken }) => {
    const found = scanAll(text, spoken, depth + 1);
    const at = source.slice(start, end).indexOf(text);
    // Quoting or a variable may break an inner line that is sound when it runs; a whole file is as written.
    if (found.errorAt !== undefined && at === 0 && !text.includes('$'))
      errorAt ??= start + found.errorAt;
    const move = at < 0 ? () => ({ start, end }) : by(start + at);
    return found.weaknesses.map((weakness) => moved(weakness, move));
  });
  return {
    weaknesses: [...scan.weaknesses, ...inner].map((found) => moved(found, by(-opening.length))),
    errorAt: errorAt === undefined ? undefined : errorAt - opening.length,
  };
}

function withLines(code: string, weaknesses: Weakness[]): CodeScan['weaknesses'] {
  let line = 1;
  let lineEnd = code.indexOf('\n');
  return weaknesses
    .toSorted((a, b) => a.start - b.start)
    .map((weakness) => {
      for (; lineEnd >= 0 && lineEnd < weakness.start; line++)
        lineEnd = code.indexOf('\n', lineEnd + 1);
      return { ...weakness, line };
    });
}

/**
 * Finds weaknesses in Python, JavaScript, TypeScript or shell code, without running it.
 * `language` is a name or a file extension, and is guessed where it is absent.
 *
 * @example scanCode({ code: 'eval(input())', language: 'python' }).weaknesses
 */
export function scanCode(options: { code: string; language?: string | undefined }): CodeScan {
  const { code, language: name } = options;
  const language = name ? languageNamed(name) : guessLanguages(code)[0];
  const unread = (incomplete: string): CodeScan => ({ language, weaknesses: [], incomplete });
  if (!language) return unread('is not recognised as Python, JavaScript, TypeScript or shell');
  if (code.length > maxLength) return unread('is longer than 1,000,000 characters');
  try {
    const { weaknesses, errorAt } = scanAll(code, language);
    const scan = { language, weaknesses: withLines(code, weaknesses) };
    if (errorAt === undefined) return scan;
    const line = code.slice(0, errorAt).split('\n').length;
    return { ...scan, incomplete: `has a syntax error on line ${line}` };
  } catch (error) {
    if (error instanceof CodeLimitError) return unread(error.message);
    if (error instanceof RangeError) return unread('nests too deeply');
    throw error;
  }
}
