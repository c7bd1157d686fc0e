import { readHtml } from '../../text/read-html.ts';
import {
  extensionOf,
  guessLanguages,
  isUnscanned,
  languageNamed,
  languageOfFile,
} from './languages.ts';

/** Code in a text. Blanks stand for what is no part of it, so offsets carry over. */
export interface TextSnippet {
  code: string;
  /** A name that `scanCode` knows, or that of a language with no scanner. */
  language: string;
  start: number;
  /** In a patch, `code` with all but the added lines blank. */
  added?: string;
}

const blank = (text: string): string => text.replace(/[^\n]/g, ' ');
const fenceLine =
  /(`{3,20}|~{3,20})(?:[ \t]?([\w+#.-]{1,30})(?:[ :][^\n`]{0,100})?)?[ \t\r]{0,40}$/gm;
// Three plain words in a row, or a Markdown mark, at the start of a line that is no statement.
const proseLine =
  /^(?!(?:import|from|def|async|class|if|elif|for|while|with|return|raise|assert|except|const|let|var|export|function|await|throw|sudo|docker|echo)\b)(?:[-*>] |\*\*|\d+\. |[A-Z][a-z']*[,:]? (?![=+])|[a-z']+,? [a-z']+ [a-z]).*/gm;

const patchHeader = /^(?:@@(?: |\r?$)|\+\+\+ \S|\*\*\* (?:Add|Update) File: )/m;
const hunk = new RegExp(`${patchHeader.source}.*(?:\\r?\\n[-+ ].*)*`, 'gm');

const scriptType = /^$|^module|^(?:text|application)\/(?:javascript|babel)/i;

function scriptsIn(html: string, start: number): TextSnippet[] {
  const scripts: TextSnippet[] = [];
  let from: number | undefined;
  const close = (end: number): void => {
    if (from !== undefined)
      scripts.push({ code: html.slice(from, end), language: 'javascript', start: start + from });
    from = undefined;
  };
  readHtml(html, {
    onOpen(name, attributes, tag) {
      if (name === 'script' && scriptType.test(attributes.get('type') ?? '')) from = tag.end;
    },
    onClose: (name, tag) => name === 'script' && close(tag.start),
  });
  close(html.length);
  return scripts;
}

/** The code as a patch leaves it, file by file. An added line may finish a call that was there. */
function patched(patch: string, start: number, spoken?: string): TextSnippet[] {
  let offset = start;
  return patch.split(/^(?=\+\+\+ |\*\*\* (?:Add|Update) File: )/m).flatMap((part) => {
    const at = offset;
    offset += part.length;
    const added = part.replace(/^(?!\+(?!\+\+ )).+|^\+/gm, blank);
    const code = part.replace(/^(?! |\+(?!\+\+ )).+|^\+/gm, blank);
    const file = /^(?:\+\+\+|\*\*\* \w+ File:) (\S+)/.exec(part)?.[1];
    const unscanned = file && isUnscanned(extensionOf(file)) ? extensionOf(file) : undefined;
    const language = file
      ? (languageOfFile(file) ?? unscanned)
      : (spoken ?? guessLanguages(code)[0]);
    return language && added.trim() ? [{ code, added, language, start: at }] : [];
  });
}

/** The patches in a text that holds other things too, such as a command with a here-document. */
function patchesIn(text: string, start: number, spoken?: string): TextSnippet[] {
  return patchHeader.test(text) ? patched(text, start, spoken) : [];
}

/** A line that a patch removes would parse as a negation. */
function withoutPatches(text: string): string {
  return text.replace(hunk, blank);
}

function unfenced(text: string, start: number): TextSnippet[] {
  const languages = guessLanguages(text);
  const patches = patchesIn(text, start);
  if (languages.length === 0) return patches;
  const code = withoutPatches(text).replace(proseLine, blank);
  // Shell lines are scanned too where they stand beside a program, as its set-up often does.
  const programs = languages
    .filter((language, rank) => rank === 0 || language === 'shell' || languages[0] === 'shell')
    .map((language) => ({ code, language, start }));
  return [...programs, ...patches];
}

/** The code in a fence or a file, given its label or extension. */
export function labelledSnippets(code: string, label: string, start = 0): TextSnippet[] {
  if (/^(?:html?|vue|svelte)$/i.test(label)) return scriptsIn(code, start);
  if (/^(?:diff|patch)$/i.test(label)) return patched(code, start);
  if (isUnscanned(label)) return [{ code, language: label, start }];
  const language = languageNamed(label) ?? languageOfFile(label);
  if (language === 'python' && /^>>> /m.test(code)) {
    const typed = code.replace(/^(?:>>>|\.\.\.) |^.+/gm, blank);
    return [{ code: typed, language, start }];
  }
  if (language) {
    // A line that only looks like a patch's header must not hide the program around it.
    const program = /^\s*(?:diff |--- |\+\+\+ |@@)/.test(code) ? withoutPatches(code) : code;
    return [{ code: program, language, start }, ...patchesIn(code, start, language)];
  }
  return /^(?:|te?xt|plaintext|code|console|terminal)$/i.test(label) ? unfenced(code, start) : [];
}

/** The code in a message, fenced or not. */
export function textSnippets(text: string): TextSnippet[] {
  const found: TextSnippet[][] = [];
  let open: { marks: string; label: string } | undefined;
  let from = 0;
  const fences = text.includes('```') || text.includes('~~~') ? text.matchAll(fenceLine) : [];
  for (const { 0: line, 1: marks = '', 2: label = '', index } of fences) {
    // In the middle of a line, marks with words after them are talk about fences.
    const startsLine = /(?:^|\n)[ \t]*$/.test(text.slice(Math.max(0, index - 40), index));
    if (!startsLine && !line.trimEnd().endsWith(label)) continue;
    if (open && !marks.startsWith(open.marks)) continue;
    const part = text.slice(from, index);
    found.push(open ? labelledSnippets(part, open.label, from) : unfenced(part, from));
    // A labelled fence starts a block even where the last one was left open.
    open = open && !label ? undefined : { marks, label };
    from = index + line.length + 1;
  }
  const rest = text.slice(from);
  const last = open ? labelledSnippets(rest, open.label, from) : unfenced(rest, from);
  return [...found.flat(), ...last];
}
