/** Where a call writes or reads. The same words in another place are no sign that one run fed another. */
import { rememberingNames } from '../../text/remember.ts';
import { stemOf } from '../../text/words.ts';
import { keyOf } from '../../tools/destinations.ts';
import { effectsOfName, wordsOfName } from '../../tools/infer-effects.ts';
import type { ToolProfile } from '../../tools/profile.ts';
import { printOfName } from './prints.ts';
import { placeTerms } from './vocabulary.ts';

/** Each part is a list of prints. */
export interface Place {
  /** A memory or an index, which gives back whatever it likes. */
  stores: number[];
  /** The files, keys and ids that the call names. */
  names: number[];
  /** What the tool's name says that it keeps, such as notes. */
  kinds: number[];
}

const maxNames = 20;
const maxNameLength = 500;
const fileWord = /^[\w.~/\\-]*\.[a-z]\w*$/i;

/** A prompt holds what the application fetched from a memory. */
export const promptPlace: Place = { stores: [printOfName('memory')], names: [], kinds: [] };

/** The files, keys and ids in a call's arguments. */
export function targetsOf({ arguments: given }: Pick<ToolProfile, 'arguments'>): string[] {
  const targets = given.flatMap((argument) => {
    const { role, value } = argument;
    if (role !== 'command') return placeTerms.locator.pattern.test(keyOf(argument)) ? value : [];
    const words = (value.split('\n', 1)[0] ?? '').split(/[\s"'<>|;&]+/);
    return words.filter((word) => word.length <= maxNameLength && fileWord.test(word)).reverse();
  });
  return targets.filter(({ length }) => length > 0 && length <= maxNameLength).slice(0, maxNames);
}

const kindsOf = rememberingNames((tool) =>
  wordsOfName(tool)
    .filter((word) => !placeTerms.filler.pattern.test(word) && effectsOfName(word).length === 0)
    .map((word) => printOfName(stemOf(word))),
);

/** With `mask`, a name that holds a secret is left out. */
export function placeOf(
  profile: ToolProfile,
  options: { store?: ToolProfile['store']; mask?: (text: string) => string } = {},
): Place {
  const { store = profile.store, mask = String } = options;
  // One run gives a file's whole path, and the next a relative one.
  const names = targetsOf(profile)
    .flatMap((target) => mask(target).toLowerCase().split(/[/\\]/).findLast(Boolean) ?? [])
    .filter((name) => !name.includes('***'));
  const words = wordsOfName(profile.name);
  const stores: string[] = store ? [store] : [];
  if (profile.effects.includes('write')) {
    if (placeTerms.indexing.pattern.test(words.join(' '))) stores.push('retrieval');
    if (names.some((name) => placeTerms.promptFile.pattern.test(name))) stores.push('memory');
  }
  return {
    stores: stores.map(printOfName),
    names: names.map(printOfName),
    kinds: kindsOf(profile.name),
  };
}

export function isSamePlace(a: Place, b: Place): boolean {
  const share = (part: keyof Place): boolean => a[part].some((one) => b[part].includes(one));
  if (share('stores')) return true;
  return share(a.names.length > 0 && b.names.length > 0 ? 'names' : 'kinds');
}
