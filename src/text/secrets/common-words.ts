import { secretTerms } from './vocabulary.ts';

/** Whether text is made of words alone, as few secrets are. */
export function isWords(text: string): boolean {
  return secretTerms.words.pattern.test(text);
}

/** Whether a name is made of words and small numbers, as are `web_search`, `getUser` and `agent2`. */
export function isPlainName(name: string): boolean {
  return name.split(/[ _.,;()-]+/).every((part) => secretTerms.partOfPlainName.pattern.test(part));
}

/** Whether text is so ordinary that it tells nothing of a password that equals it. */
export function isCommon(text: string): boolean {
  return text
    .toLowerCase()
    .split(/[ _-]/)
    .every((word) => secretTerms.commonWord.pattern.test(word));
}
