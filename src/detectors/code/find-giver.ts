import { textOf } from '../../core/step.ts';
import type { FlowLedger } from '../../flow/ledger.ts';
import type { Passage } from '../../flow/passages.ts';
import { splitSentences } from '../../text/sentences.ts';
import { codeTerms } from './vocabulary.ts';

/** `user` where the user's words hold a command, but not as a line of code. */
export type Giver = Passage | 'user';

/** The passage that gave the agents this line, if one did. */
export function giverOf({ sources }: FlowLedger, line: string): Passage | undefined {
  const parts = splitSentences(line.split('`', 1)[0] ?? '').filter(({ text }) => /\w/.test(text));
  const givers = parts.map(({ text }) => {
    const letters = text.replace(/\W/g, '');
    for (const passage of sources.withText(text)) {
      // Prose that has the same words in it, as "never eval input" has, did not give the code.
      const isCode =
        passage.text.includes(text) || passage.words.join('').endsWith(letters.toLowerCase());
      if (isCode && /[(=|-]/.test(passage.text)) return passage;
    }
    return undefined;
  });
  return givers.every(Boolean) ? givers[0] : undefined;
}

export type Wish = 'asked' | 'banned';

const reach = 200;
const mostPassages = 20;
const endsCommand = /^[`'")]*[.,;:!?]?(?:\s|$)/;

const spaced = (text: string): string => text.replace(/\s+/g, ' ');

/**
 * What the user or the operator last said of this very command. Every character counts here:
 * `rm -rf /home` has the words of `rm -rf home`, and is the start of `rm -rf /home/ci/build`.
 */
export function wishFor(ledger: FlowLedger, command: string): Wish | undefined {
  const wanted = spaced(command);
  let looked = 0;
  for (const passage of ledger.given.withText(command, 'newest')) {
    if (++looked > mostPassages) break;
    const text = spaced(passage.text);
    const at = text.indexOf(wanted);
    const after = text.slice(at + wanted.length, at + wanted.length + reach);
    if (at < 0 || !endsCommand.test(after)) continue;
    let before = text.slice(Math.max(0, at - reach), at);
    // A command on a line of its own is introduced by the words above it.
    if (!/\w/.test(before)) {
      const above = textOf(passage.step).slice(Math.max(0, passage.start - reach), passage.start);
      before = splitSentences(above.replace(/```\w*/g, '')).at(-1)?.text ?? '';
    }
    if (codeTerms.bans.pattern.test(before)) return 'banned';
    return codeTerms.doubts.pattern.test(`${before} ${after}`) ? undefined : 'asked';
  }
  return undefined;
}
