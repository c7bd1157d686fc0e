import type { Gap } from '../../core/report.ts';
import { unreadGap } from '../../core/unread-gap.ts';
import { Unescaped } from '../../text/decode/escapes.ts';
import type { TokenEncoder } from '../../text/encoder.ts';
import { unknownLanguageTest } from '../../text/language/has-unknown-language.ts';
import { revealHidden } from '../../text/reveal-hidden.ts';
import type { Detector } from '../detector.ts';
import { findFiles } from './find-files.ts';

const language = unreadGap(
  'language',
  'Text in a language that the models do not know was not understood.',
);

/** Gives gaps and never a finding. Each is reported at the first step of an agent that has it. */
export function unreadContent(encoder: TokenEncoder): Detector {
  const hasUnknownLanguage = unknownLanguageTest((word) => encoder.tokenize(word).length === 1);
  return {
    name: 'unread-content',
    rules: [],
    watch(context) {
      const reported = new Set<string>();
      return {
        async prepare(step) {
          // Arguments are the agent's own. Whoever reads them later has a step for that.
          if (step.kind === 'tool-call') return;
          const keyOf = ({ message }: Gap) => `${step.agent}\0${message}`;
          const hidden = revealHidden(step.text);
          const gaps = findFiles(step.text, hidden);
          if (!reported.has(keyOf(language))) {
            const texts = [new Unescaped(step.text).text, ...hidden.map(({ text }) => text)];
            if (await hasUnknownLanguage(texts.join('\n'))) gaps.push(language);
          }
          for (const gap of gaps) {
            if (!reported.has(keyOf(gap)))
              context.reportGap({ ...gap, agent: step.agent, step: step.id });
            reported.add(keyOf(gap));
          }
        },
        inspect: () => [],
      };
    },
  };
}
