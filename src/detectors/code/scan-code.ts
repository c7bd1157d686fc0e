import { guessLanguages, languageNamed } from './languages.ts';
import { CodeLimitError } from './parse-tree.ts';
import { scanJavaScript } from './scan-javascript.ts';
import { scanPython } from './scan-python.ts';
import { scanShell } from './scan-shell.ts';
import { by, type Language, moved, type Weakness } from './weakness.ts';

export interface CodeScan {
  /** Undefined where the language has no scanner, or could not be told. */
  language: Language | undefined;
  /** In the order of the code. Offsets are into `code`, and `line` counts from 1. */
  weaknesses: (Weakness & { line: number })[];
  /** The limit that kept some of the code from being read. Completes "it ...". */
  incomplete?: string;
}

const maxLength = 1_000_000;
const maxEmbedding = 4;
const scanners = { python: scanPython, javascript: scanJavaScript, shell: scanShell };

/** The first of each, since the readings of broken code overlap. */
function unique<Item>(items: Item[], keyOf: (item: Item) => string): Item[] {
  const seen = new Set<string>();
  return items.filter((item) => seen.size < seen.add(keyOf(item)).size);
}

/** A program that is beyond a limit adds its reason to `limits`, and costs the others nothing. */
function scanAll(code: string, language: Language, limits: string[], depth = 0): Weakness[] {
  try {
    if (depth > maxEmbedding) throw new CodeLimitError(`nests programs over ${maxEmbedding} deep`);
    const scans = scanners[language](code);
    const programs = unique(
      scans.flatMap(({ embedded }) => embedded),
      ({ start, end }) => `${start} ${end}`,
    );
    const inner = programs.flatMap(({ start, end, code: text, language: spoken }) => {
      const at = code.slice(start, end).indexOf(text);
      const move = at < 0 ? () => ({ start, end }) : by(start + at);
      return scanAll(text, spoken, limits, depth + 1).map((weakness) => moved(weakness, move));
    });
    const found = [...scans.flatMap(({ weaknesses }) => weaknesses), ...inner];
    return scans.length > 1 ? unique(found, ({ id, start }) => `${id} ${start}`) : found;
  } catch (error) {
    if (error instanceof CodeLimitError) limits.push(error.message);
    else if (error instanceof RangeError) limits.push('nests too deeply');
    else throw error;
    return [];
  }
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
 * The code need not be whole or free of syntax errors.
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
  const limits: string[] = [];
  const weaknesses = withLines(code, scanAll(code, language, limits));
  return { language, weaknesses, incomplete: limits[0] };
}
