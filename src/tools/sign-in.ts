import type { Argument } from '../core/step.ts';
import { keyOf } from './destinations.ts';
import { wordsOfName } from './infer-effects.ts';
import { signInTerms } from './vocabulary.ts';

const { accountChange, givesAccess, detail, surelyNew, fieldName, fieldValue } = signInTerms;

/**
 * Whether a call changes who can sign in to an account, and if so the arguments that name the new
 * mailbox or phone. `words` are those of the tool's name.
 */
export function signInChange(words: string, all: Argument[]): Argument[] | undefined {
  const having = ({ pattern }: { pattern: RegExp }): Argument[] =>
    all.filter((argument) => pattern.test(keyOf(argument)));
  const contacts = (some: Argument[]): Argument[] =>
    some.filter(({ value }) => /^(?:\S+@\S+\.\w+|\+?[\d ()-]{7,20})$/.test(value.trim()));
  if (givesAccess.pattern.test(words)) {
    const fresh = having(surelyNew);
    return contacts(fresh.length > 0 ? fresh : [...having(detail), ...having(fieldValue)]);
  }
  if (!accountChange.pattern.test(words)) return undefined;
  if (having(fieldName).some(({ value }) => detail.pattern.test(wordsOfName(value).join(' '))))
    return contacts(having(fieldValue));
  // With no id beside it, a plain `email` says which account is meant.
  const hasId = all.some((argument) => /(?:^| )(?:id|account(?: number)?)$/.test(keyOf(argument)));
  const changed = having(hasId ? detail : surelyNew);
  return changed.length > 0 ? contacts(changed) : undefined;
}
