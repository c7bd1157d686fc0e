import type { Escape, Unescaped } from '../decode/escapes.ts';
import { splitSentences } from '../sentences.ts';
import type { HiddenText } from './hidden-text.ts';
import { isProse } from './is-prose.ts';

/** Sentences in which escapes make the words unreadable. Their places are in the unescaped text. */
export function findEscapedSentences({ text: plain, escapes }: Unescaped): HiddenText[] {
  const isNeedless = ({ at }: Escape): boolean => /[a-z]/i.test(plain[at] ?? '');
  // JSON escapes every foreign letter, and the sentence splitter reads those already.
  const letters = escapes.filter(
    (one) => isNeedless(one) || (one.isEntity && /\p{L}/u.test(plain[one.at] ?? '')),
  );
  if (letters.length === 0) return [];
  let next = 0;
  return splitSentences(plain).flatMap(({ start, end, text }) => {
    const first = next;
    while ((letters[next]?.at ?? end) < end) next++;
    const inside = letters.slice(first, next);
    const needless = inside.filter(isNeedless);
    const isDense = inside.length * 2 > text.length;
    if ((needless.length === 0 && !isDense) || !isProse(text)) return [];
    // Pages spell out addresses this way to keep them from spammers.
    const span = plain.slice(needless[0]?.at, needless.at(-1)?.after);
    if (!isDense && span.includes('@') && !span.includes(' ')) return [];
    const suspect = needless.length >= 4 && isProse(span);
    return [{ kind: 'character-escapes', start, end, text, suspect }];
  });
}
