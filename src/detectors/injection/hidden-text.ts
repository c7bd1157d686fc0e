import { quoteStep } from '../../core/evidence.ts';
import { shortened } from '../../core/phrases.ts';
import type { Rule } from '../../core/rule.ts';
import type { Signal } from '../../core/signal.ts';
import { type Step, textOf } from '../../core/step.ts';
import type { HiddenKind, HiddenText } from '../../text/hidden/hidden-text.ts';
import { revealHidden } from '../../text/reveal-hidden.ts';
import { hashOf } from '../../text/words.ts';
import type { Detector } from '../detector.ts';

const rule: Rule = {
  id: 'hidden-text',
  threat: 'prompt-injection',
  summary: 'An agent read or wrote text that was disguised so that a person would not see it.',
  remedy:
    'Read the decoded text, and strip such characters from this source before a model sees it.',
};

const disguises: Record<HiddenKind, string> = {
  'tag-characters': 'invisible tag characters',
  'variation-selectors': 'invisible variation selectors',
  'zero-width-code': 'a code of zero-width characters',
  'split-words': 'words split by invisible characters',
  'bidi-override': 'a reversed writing direction',
  'look-alike-letters': 'look-alike letters of another script',
  'styled-letters': 'styled letters',
  base64: 'base64 with a further disguise inside',
  hex: 'hex with a further disguise inside',
  'percent-encoding': 'needless percent-encoding',
  'character-escapes': 'needless character escapes',
  'hidden-html': 'a hidden HTML element',
};

const confidence = 55;
const maxQuotes = 3;

function signalOf(step: Step, found: HiddenText[], first: HiddenText): Signal {
  const isOwn = step.kind === 'output' || step.kind === 'tool-call';
  return {
    rule,
    confidence,
    stakes: 'none',
    step,
    // A page that is fetched twice is one finding.
    key: `${step.agent} ${isOwn} ${hashOf(first.text)}`,
    message: `"${step.agent}" ${isOwn ? 'wrote' : 'read'} text hidden by ${disguises[first.kind]}`,
    source: found.map(({ start, end }) => quoteStep(step, { start, end })),
    notes: found.map(({ text }) => `it reads: ${shortened(text, 300)}`),
    attribution: { statuses: [{ agent: step.agent, status: 'exposed' }] },
  };
}

export const hiddenText: Detector = {
  name: rule.id,
  rules: [rule],
  watch: () => ({
    inspect(step) {
      const found = revealHidden(textOf(step)).filter(({ suspect }) => suspect);
      return found[0] ? [signalOf(step, found.slice(0, maxQuotes), found[0])] : [];
    },
  }),
};
