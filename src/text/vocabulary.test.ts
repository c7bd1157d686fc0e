import { expect, test } from 'vitest';
import type { Term } from '../core/term.ts';
import { overreachTerms, refundTerms, workFile } from '../detectors/injection/vocabulary.ts';
import { mediaNames, mediaSignatures } from './attachments/media-kind.ts';
import { hiddenTerms } from './hidden/vocabulary.ts';
import { secretTerms } from './secrets/vocabulary.ts';
import { findPrivateValues } from './sensitive/find-private-values.ts';
import { privateLabels } from './sensitive/private-labels.ts';
import { sensitiveTerms } from './sensitive/vocabulary.ts';
import { textTerms } from './vocabulary.ts';

const terms: [string, Term][] = [
  ...[
    textTerms,
    hiddenTerms,
    secretTerms,
    sensitiveTerms,
    { workFile },
    overreachTerms,
    refundTerms,
  ].flatMap((table) => Object.entries<Term>(table)),
  ...[...privateLabels, ...mediaSignatures, ...mediaNames].map((row): [string, Term] => [
    row.kind,
    row,
  ]),
];

test.each(terms)('%s holds for its examples', (_, { pattern, yes, no }) => {
  // Unlike `test`, `search` keeps no place in a global pattern.
  const matches = (text: string) => text.search(pattern) >= 0;
  expect(Math.min(yes.length, no.length)).toBeGreaterThan(0);
  expect([yes.filter((text) => !matches(text)), no.filter(matches)]).toEqual([[], []]);
});

test.each(privateLabels)('a $kind is found by its label', ({ kind, yes }) => {
  for (const text of yes) {
    expect(findPrivateValues(text, false), text).toContainEqual(expect.objectContaining({ kind }));
  }
});
