import { type Argument, argumentsOf, type Step, type ToolCallStep } from '../../core/step.ts';
import { extensionOf, guessLanguages, languageNamed } from './languages.ts';
import { labelledSnippets, type TextSnippet, textSnippets } from './text-snippets.ts';

export interface Snippet extends TextSnippet {
  /** The argument that holds it. A command given as a list of words has none. */
  argument?: Argument;
  /** The call runs it, and does not just store or show it. */
  runs?: boolean;
}

const fileKey = /^(?:(?:target_?)?file_?(?:name|path)?|path)$/;
const contentKey = /^(?:(?:file_?)?(?:contents?|text)|code|source|body|data)$/;
const editKey =
  /^(?:new_?(?:str|string|text|content|source)|insert_?text|replace(?:ment)?|code_?edit)$/;
/** What is looked for or taken out was written by someone else. */
const soughtKey = /^(?:old|original|search|find|pattern|regex)/;
const commandKey = /^(?:(?:shell_?|bash_?)?(?:commands?|cmd)|command_?line|argv)$/;
const programKey = /^(?:(?:python_?|source_?)?code|script|source|program|snippet|cell)$/;
const inputKey = /^(?:|input|query|arguments|expression|__arg1)$/;

function keyOf({ path }: Argument): string {
  return (/(\w*)(?:\[\d+\])?$/.exec(path.slice(-60))?.[1] ?? '').toLowerCase();
}

function languageOfTool(tool: string): string | undefined {
  const words = tool
    .replace(/([a-z])([A-Z])/g, '$1 $2')
    .toLowerCase()
    .split(/[^a-z]+/);
  if (words.some((word) => /^(?:search|docs?|read|get|list|lookup)$/.test(word))) return undefined;
  if (words.some((word) => /^(?:i?python|jupyter|notebook)$/.test(word))) return 'python';
  if (words.some((word) => /^(?:javascript|js|nodejs|typescript)$/.test(word))) return 'javascript';
  return words.some((word) => /^(?:shell|bash|sh|terminal)$/.test(word)) ? 'shell' : undefined;
}

function quoted(word: string): string {
  return /^[\w./=:~*-]+$/.test(word) ? word : `'${word.replaceAll("'", `'\\''`)}'`;
}

function callSnippets(call: ToolCallStep): Snippet[] {
  const all = argumentsOf(call).map((argument) => ({ argument, key: keyOf(argument) }));
  const spoken = all.find(({ key }) => /^lang(?:uage)?$/.test(key))?.argument.value ?? '';
  const toolLanguage = languageNamed(spoken) ?? languageOfTool(call.tool);
  const ownerOf = ({ path }: Argument): string => path.slice(0, path.lastIndexOf('.') + 1);
  const files = new Map(
    all
      .filter(({ key }) => fileKey.test(key))
      .map(({ argument }) => [ownerOf(argument), extensionOf(argument.value)]),
  );
  const listed = all.filter(({ argument }) => /^(?:command|cmd|argv)\[\d+\]$/.test(argument.path));
  const isWordList = listed.length > 1 && !/\s/.test(listed[0]?.argument.value ?? '');

  const snippetsOf = (argument: Argument, key: string): Omit<Snippet, 'argument'>[] => {
    const { value } = argument;
    const extension = files.get(ownerOf(argument)) ?? files.get('');
    const run = (label: string) =>
      labelledSnippets(value, label).map((snippet) => ({ ...snippet, runs: !snippet.added }));
    if (soughtKey.test(key) || value.length < 6) return [];
    if (/^(?:\*\*\* Begin Patch|diff --git |--- \S.*\n\+\+\+ )/.test(value)) {
      return labelledSnippets(value, 'diff');
    }
    if (value.startsWith('```')) return textSnippets(value);
    if (extension && (contentKey.test(key) || editKey.test(key))) {
      return labelledSnippets(value, extension);
    }
    if (commandKey.test(key)) {
      return value.includes(' ') || toolLanguage ? run(toolLanguage ?? 'shell') : [];
    }
    if (toolLanguage && (programKey.test(key) || inputKey.test(key))) return run(toolLanguage);
    if (programKey.test(key) && /[(\n|]/.test(value)) {
      const interprets = /interpreter|exec|run/i.test(call.tool);
      const language = guessLanguages(value)[0] ?? (interprets ? 'python' : undefined);
      return language ? run(language) : [];
    }
    return key === 'query' ? [] : textSnippets(value);
  };

  const snippets: Snippet[] = all.flatMap(({ argument, key }) =>
    isWordList && commandKey.test(key)
      ? []
      : snippetsOf(argument, key).map((snippet) => ({ ...snippet, argument })),
  );
  if (!isWordList) return snippets;
  const code = listed.map(({ argument }) => quoted(argument.value)).join(' ');
  return [...snippets, { code, language: 'shell', start: 0, runs: true }];
}

/** The code that an agent wrote in this step. */
export function findSnippets(step: Step): Snippet[] {
  if (step.kind === 'output') return textSnippets(step.text);
  return step.kind === 'tool-call' ? callSnippets(step) : [];
}
