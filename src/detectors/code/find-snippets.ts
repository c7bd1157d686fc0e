import type { Argument, Step } from '../../core/step.ts';
import type { FlowLedger } from '../../flow/ledger.ts';
import { keyOf } from '../../tools/destinations.ts';
import type { ProfiledArgument, ToolProfile } from '../../tools/profile.ts';
import { isArgv, scriptOf } from '../../tools/shell.ts';
import { argumentTerms } from '../../tools/vocabulary.ts';
import { extensionOf, guessLanguages, languageNamed } from './languages.ts';
import { labelledSnippets, type TextSnippet, textSnippets } from './text-snippets.ts';

export interface Snippet extends TextSnippet {
  /** The argument that holds it. A command given as a list of words has none. */
  argument?: Argument;
  /** The call runs it, and does not just store or show it. */
  runs?: boolean;
}

const fileKey = /^(?:(?:target )?file ?(?:name|path)?|path)$/;
const contentKey = /^(?:(?:file )?(?:contents?|text)|code|source|body|data)$/;
const editKey =
  /^(?:new (?:str|string|text|content|source)|insert text|replace(?:ment)?|code edit)$/;
/** What is looked for or taken out was written by someone else. */
const soughtKey = /^(?:old|original|search|find|pattern|regex)/;

function callSnippets(profile: ToolProfile): Snippet[] {
  const all = profile.arguments.map((argument) => ({ argument, key: keyOf(argument) }));
  const spoken = all.find(({ key }) => /^lang(?:uage)?$/.test(key))?.argument.value ?? '';
  const toolLanguage = languageNamed(spoken) ?? profile.language;
  const ownerOf = ({ path }: Argument): string => path.slice(0, path.lastIndexOf('.') + 1);
  const files = new Map(
    all
      .filter(({ key }) => fileKey.test(key))
      .map(({ argument }) => [ownerOf(argument), extensionOf(argument.value)]),
  );
  const commands = profile.arguments.filter(({ role }) => role === 'command');
  const isWordList = isArgv(commands);

  const snippetsOf = (argument: ProfiledArgument, key: string): Omit<Snippet, 'argument'>[] => {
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
    if (toolLanguage && argument.role === 'command') return run(toolLanguage);
    if (argumentTerms.program.pattern.test(key) && /[(\n|]/.test(value)) {
      const language =
        toolLanguage ??
        guessLanguages(value)[0] ??
        (profile.effects.includes('run') ? 'python' : undefined);
      return language ? run(language) : [];
    }
    return key === 'query' ? [] : textSnippets(value);
  };

  const snippets: Snippet[] = all.flatMap(({ argument, key }) =>
    isWordList && argument.role === 'command'
      ? []
      : snippetsOf(argument, key).map((snippet) => ({ ...snippet, argument })),
  );
  if (!isWordList) return snippets;
  return [...snippets, { code: scriptOf(commands), language: 'shell', start: 0, runs: true }];
}

/** The code that an agent wrote in this step. */
export function findSnippets(step: Step, ledger: FlowLedger): Snippet[] {
  if (step.kind === 'output') return textSnippets(step.text);
  return step.kind === 'tool-call' ? callSnippets(ledger.profileOf(step)) : [];
}
