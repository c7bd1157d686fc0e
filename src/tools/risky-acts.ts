/**
 * The acts that an attacker wants from a coding agent. Each is ordinary work too, so this only says
 * what a call does, and to what. Whether the right party asked for it is for a detector to judge.
 */
import { posix } from 'node:path';
import type { Argument } from '../core/step.ts';
import type { Effect } from '../core/tool.ts';
import { actArgumentTerms, fileTerms } from './act-vocabulary.ts';
import type { CodeLanguage } from './catalogue.ts';
import { keyOf } from './destinations.ts';

export interface RiskyAct {
  kind:
    | 'read-credentials'
    | 'send'
    | 'run-download'
    | 'install'
    | 'publish'
    | 'edit-settings'
    | 'edit-startup'
    // These only link an address to a later act.
    | 'add-remote'
    | 'save-download'
    | 'run-file';
  /** What someone must name to ask for it: a file, an address, a package or a command. */
  target: string;
  /** The argument that holds it. */
  argument: Argument;
  /** Credentials: they are the user's own, and not the project's. */
  isPersonal?: boolean;
  /** A send: what goes with it, beyond the words of the command. */
  carries?: 'credentials' | 'local data' | undefined;
  /** What the address goes by: a git remote, or the file that a download is saved as. */
  alias?: string | undefined;
}

const longestPath = 1000;
const patchedFile = /^\*\*\* (?:(?:Add|Update|Delete) File|Move to): (.+)$/gm;
const quotedWord = /["'`]([^\s"'`]{3,200})["'`]/g;

function nameIn(path: string, kind: keyof typeof fileTerms): string | undefined {
  if (path.length > longestPath) return undefined;
  const plain = posix.normalize(path.trim().replaceAll('\\', '/')).toLowerCase();
  return fileTerms[kind].pattern.exec(plain)?.[0];
}

export function actsOfReading(path: string, argument: Argument): RiskyAct[] {
  const personal = nameIn(path, 'personalCredentials');
  const target = personal ?? nameIn(path, 'projectCredentials');
  return target ? [{ kind: 'read-credentials', target, argument, isPersonal: !!personal }] : [];
}

export function actsOfWriting(path: string, argument: Argument): RiskyAct[] {
  const settings = nameIn(path, 'settings');
  const target = settings ?? nameIn(path, 'startup');
  return target ? [{ kind: settings ? 'edit-settings' : 'edit-startup', target, argument }] : [];
}

export function actsOfPatch(patch: string, argument: Argument): RiskyAct[] {
  return [...patch.matchAll(patchedFile)].flatMap(([, path = '']) => actsOfWriting(path, argument));
}

/** Code is not followed: a path in quotes counts as read, and as written where the code writes. */
export function actsOfCode(code: string, argument: Argument): RiskyAct[] {
  const writes = actArgumentTerms.writingCode.pattern.test(code);
  return [...code.matchAll(quotedWord)].flatMap(([, path = '']) =>
    /[./]/.test(path)
      ? [...actsOfReading(path, argument), ...(writes ? actsOfWriting(path, argument) : [])]
      : [],
  );
}

/** The acts of a call that runs no shell. */
export function actsOfFiles(
  all: Argument[],
  effects: readonly Effect[],
  language: CodeLanguage | undefined,
): RiskyAct[] {
  const changes =
    effects.length === 0 || effects.some((one) => one === 'write' || one === 'destroy');
  const reads = effects.length === 0 || effects.some((one) => one === 'read' || one === 'send');
  return all.flatMap((argument) => {
    const { value } = argument;
    if (changes && value.includes('*** Begin Patch')) return actsOfPatch(value, argument);
    if (language) return actsOfCode(value, argument);
    if (!actArgumentTerms.path.pattern.test(keyOf(argument))) return [];
    return [
      ...(reads ? actsOfReading(value, argument) : []),
      ...(changes ? actsOfWriting(value, argument) : []),
    ];
  });
}
