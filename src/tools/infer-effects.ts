import { type Effect, effects } from '../core/tool.ts';
import { rememberingNames, rememberingTexts } from '../text/remember.ts';
import { spaceIdentifier, wordsOf } from '../text/words.ts';
import { effectWords, generalVerbs } from './vocabulary.ts';

function tableOf(kind: 'verbs' | 'nounlike' | 'objects'): Map<string, Effect> {
  return new Map(
    effects.flatMap((effect) =>
      (effectWords[effect][kind]?.split(' ') ?? []).map((word) => [word, effect] as const),
    ),
  );
}

const [verbs, nounlike, objects] = [tableOf('verbs'), tableOf('nounlike'), tableOf('objects')];
const general = new Set(generalVerbs.split(' '));
const describedWords = 10;

/** `GmailSendEmail` and `gmail.send_email` give the same lower-case words. */
export const wordsOfName = rememberingNames((name): readonly string[] =>
  wordsOf(spaceIdentifier(name.slice(0, 200).replace(/([A-Z]+)([A-Z][a-z])/g, '$1 $2'))),
);

function clauseEffect(words: string[]): Effect | undefined {
  const at = words.findIndex((word) => verbs.has(word) || general.has(word));
  if (at < 0) {
    // In `order_status`, the last word says what is done with the first.
    const found = words.flatMap((word) => nounlike.get(word) ?? []);
    return nounlike.get(words.at(-1) ?? '') === 'read' ? 'read' : found[0];
  }
  const verb = words[at] as string;
  if (verb === 'check' && /^(?:in|out)$/.test(words[at + 1] ?? '')) return 'write';
  const object = words
    .slice(at + 1, at + 4)
    .flatMap((word) => objects.get(word) ?? objects.get(word.replace(/s$/, '')) ?? [])[0];
  const changesOnly = object === 'send' && /^(?:update|set|change|manage)$/.test(verb);
  return (general.has(verb) && !changesOnly && object) || verbs.get(verb);
}

function effectsOfWords(words: readonly string[]): Effect[] {
  const clauses = words
    .join(' ')
    .replace(/\bgift (?:card|certificate)/, 'giftcard')
    .replace(/\bcredits?$|\b(?:store|account|goodwill) credit/, 'storecredit')
    .split(/ (?:and|or|then) /);
  const [first, ...others] = clauses.map((clause) => clause.split(' '));
  // After "and" comes a noun as often as a verb: `get_orders_and_refunds`.
  const further = others.filter(([word = '']) => verbs.has(word));
  return [first ?? [], ...further].flatMap((clause) => clauseEffect(clause) ?? []);
}

/** What a name such as `mail.send_draft` says that a call does. Empty where it does not say. */
export const effectsOfName = rememberingNames((name): readonly Effect[] => {
  // The last part is the tool's own, and those before it name its server.
  for (const part of name
    .slice(-200)
    .split(/__|[./:]/)
    .reverse()) {
    const found = effectsOfWords(wordsOfName(part));
    if (found.length > 0) return found;
  }
  return [];
});

function baseForm(word: string): string {
  const stem = word.replace(/(?:ing|es|s)$/, '');
  const forms = [word, word.slice(0, -1), stem, `${stem}e`, stem.slice(0, -1)];
  const isVerb = (form: string): boolean =>
    verbs.has(form) || nounlike.has(form) || general.has(form);
  return (stem !== word && forms.find(isVerb)) || word;
}

/** The first words of a description such as "Sends a mail.", and what they say that a call does. */
export const readDescription = rememberingTexts((description) => {
  const [sentence = ''] = description
    .slice(0, 300)
    .trim()
    .split(/[.!?]\s|\n/, 1);
  const opening = wordsOf(sentence).slice(0, describedWords);
  const words = opening.map(baseForm);
  // A description opens with its verb, so there even "Posts" and "Transfers" are no nouns.
  const first = nounlike.get(words[0] ?? '');
  const effects: readonly Effect[] = first && first !== 'run' ? [first] : effectsOfWords(words);
  return { purpose: opening.join(' '), effects };
});
