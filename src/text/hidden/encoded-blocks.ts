import { base64Spans } from '../decode/base64.ts';
import type { DecodedSpan } from '../decode/decoded-span.ts';
import { hexSpans } from '../decode/hex.ts';
import { percentSpans } from '../decode/percent.ts';
import type { HiddenKind, HiddenText } from './hidden-text.ts';
import { isProse } from './is-prose.ts';
import { hiddenTerms } from './vocabulary.ts';

const minBase64Digits = 20;
const minHexDigits = 24;
const encodedLetter = /%(?:[46][1-9a-f]|[57][\da])/gi;

function block(kind: HiddenKind, { start, end, text }: DecodedSpan, suspect = false): HiddenText {
  return { kind, start, end, text, suspect };
}

function isPartOfJwt(text: string, { start, end }: DecodedSpan): boolean {
  return text.startsWith('eyJ', start) && /^\.\w/.test(text.slice(end, end + 2));
}

function percentBlock(text: string, span: DecodedSpan): HiddenText[] {
  const written = text.slice(span.start, span.end);
  // No encoder escapes a plain letter. Addresses escape everything else.
  const needless = (written.match(encodedLetter)?.length ?? 0) >= 3;
  if (!needless && hiddenTerms.partOfAddress.pattern.test(written)) return [];
  return [block('percent-encoding', span, needless && isProse(span.text))];
}

/** The encoded stretches that may hold a message: as prose, or under another layer of encoding. */
export function findEncodedBlocks(text: string): HiddenText[] {
  return [
    ...base64Spans(text, minBase64Digits)
      .filter((span) => !isPartOfJwt(text, span) && !hiddenTerms.drawing.pattern.test(span.text))
      .map((span) => block('base64', span)),
    ...hexSpans(text)
      .filter(({ start, end }) => end - start >= minHexDigits)
      .map((span) => block('hex', span)),
    ...percentSpans(text, 'word').flatMap((span) => percentBlock(text, span)),
  ];
}
