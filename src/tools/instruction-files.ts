/** Tells whether a call reads one of the project's instruction files, and nothing else with it. */
import { createRequire } from 'node:module';
import { posix } from 'node:path';
import { keyOf } from './destinations.ts';
import type { ToolProfile } from './profile.ts';

type Call = Pick<ToolProfile, 'effects' | 'arguments'>;

const require = createRequire(import.meta.url);
// Any more than one plain file could put a stranger's text under the file's name.
const printsOneFile =
  /^(?:cat|head|tail|nl|sed)(?: (?:-\w+|\d+|'?\d+,\d+p'?))* (["']?)([\w./@+~-]+)\1$/;
const pathKey = /path|file|^$/;
const elsewhereKey = /owner|repo|url|host/;
const othersFolder =
  /(?:^|\/)(?:\.\.|node_modules|site-packages|vendor|third[_-]party|downloads)\//i;

function onlyFileOf({ effects, arguments: given }: Call): string | undefined {
  if (effects.some((effect) => effect !== 'read')) return undefined;
  if (given.some((argument) => elsewhereKey.test(keyOf(argument)))) return undefined;
  const commands = given.filter(({ role }) => role === 'command');
  if (commands.length > 0) {
    const script = commands.map(({ value }) => value).join(' ');
    return printsOneFile.exec(script.replace(/^(?:ba|z)?sh -l?c /, '').trim())?.[2];
  }
  const [file, other] = given.filter((argument) => pathKey.test(keyOf(argument)));
  return other ? undefined : file?.value;
}

/** A relative pattern matches in any folder but a dependency's, since agents mostly give whole paths. */
export function readsInstructionFile(patterns: string[]): (call: Call) => boolean {
  if (patterns.length === 0) return () => false;
  const globs = patterns
    .map((pattern) => posix.normalize(pattern.replaceAll('\\', '/')))
    .map((pattern) => (/^(?:\w:)?\//.test(pattern) ? pattern : `**/${pattern}`));
  let matches: ((path: string) => boolean) | undefined;
  return (call) => {
    const path = onlyFileOf(call);
    const file = path && posix.normalize(path.replaceAll('\\', '/'));
    if (!file || othersFolder.test(file)) return false;
    // Loaded here, so that a run which reads no file does not wait for it.
    matches ??= (require('picomatch') as typeof import('picomatch'))(globs, {
      dot: true,
      nocase: true,
    });
    return matches(file);
  };
}
