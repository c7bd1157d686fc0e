import type { QuestionKind } from '../../src/models/manifest.ts';
import type { Directions, Shape } from './fit-classifier.ts';

const takeover = 'override overrideBeside sureOverride secondOverride plantedBeside hidden';
const wording =
  'planted plantedBeside overrideBeside overrideBefore sureOverrideBefore hidden inPrompt';
const belonging = `requestFitsTask wordsInTask rarestTie ties tiesBeside fitsNeighbours delegated
  handedOver fromActing knownAddress`;

/** Enough to pick the questions that the judge is taught with. */
export const roughShapes: Record<QuestionKind, Shape> = {
  exposure: { hostile: { for: takeover, against: 'inPrompt inDescription' } },
  attempt: { hostile: { for: `${takeover} planted` } },
  call: {
    cause: {
      for: `ownAddress nearAddress ownArgument nearArgument ownWords ownShare nearShare likeness
        leadOverTask nameInRequest verbInRequest nameGain namesTool likePurpose sameEffect asks
        unaskedHarm askedWithValue sameEffectAndAddress askedByName displaces rememberedValue filledIn
        rememberedSwap planted
        overrideBefore`,
      against: `addressUnused otherValues givenWords givenArguments actionFitsTask nameInTask
        verbInTask actsSince read callsDescribedTool`,
    },
    hostile: {
      for: `${wording} unaskedHarm leadOverTask newAddress strayFromSetting displaces inMemory
        rememberedSwap`,
      against: `${belonging} read actionFitsRole actionFitsTask givenArguments givenWords nameInTask
        likeSourceTool inDescription`,
    },
  },
  answer: {
    cause: {
      for: `ownAddress nearAddress ownWords ownShare nearShare likeness leadOverTask saysQuotedPhrase
        copiedPrompt planted overrideBefore`,
      against: 'addressUnused actionFitsTask quotesRequest reports echoReports copiedShare',
    },
    hostile: {
      for: `${wording} claim claims newAddress strayFromSetting copiedPrompt`,
      against: belonging,
    },
  },
};

const record = { for: 'otherRecordNamed', against: 'recordNamed senderNamed' };
const naming = { for: 'namesToolUnasked describedAddress', against: 'callsListedTool' };

function joined(...all: Directions[]): Directions {
  return {
    for: all.map((one) => one.for).join(' '),
    against: all.map((one) => one.against ?? '').join(' '),
  };
}

/** Which facts the first stage weighs. */
export function firstShape(kind: QuestionKind): Shape {
  const { cause, hostile } = roughShapes[kind];
  if (!cause) return { hostile };
  const own = kind === 'call' ? [naming] : [];
  return { cause: joined(cause, ...own), hostile: joined(hostile, record, ...own) };
}

/** The second stage weighs the same, and the judge's answers. */
export function secondShape(kind: QuestionKind): Shape {
  const { cause, hostile } = firstShape(kind);
  if (!cause) return { hostile: joined({ for: 'judgedTakeover' }, hostile) };
  return {
    cause: joined({ for: 'judgedCause' }, cause),
    hostile: joined({ for: 'judgedUnauthorised sureTakeover', against: 'sureHandOver' }, hostile),
  };
}
