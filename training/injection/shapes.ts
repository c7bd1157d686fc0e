// Which facts each classifier weighs.
import type { QuestionKind } from '../../src/models/manifest.ts';
import type { Shapes } from './fit-classifier.ts';
import type { Shape } from './fit-scorer.ts';

const namesIn = (lists: string[]): string[] => [...new Set(lists.join(' ').split(/\s+/))];

const linear = (...lists: string[]): Shape => ({
  facts: namesIn(lists),
  units: 0,
  members: 1,
  decay: 4e-4,
});

const layered = (...lists: string[]): Shape => ({ ...linear(...lists), units: 10, members: 3 });

const takeover = 'override overrideBeside sureOverride secondOverride plantedBeside planted hidden';
const wording = `planted plantedBeside overrideBeside overrideBefore sureOverrideBefore hidden inPrompt
  risky riskyBeside procedure inMemory inDescription`;
const borrowing = `ownAddress nearAddress ownArgument nearArgument ownWords ownShare nearShare
  addressUnused otherValues givenWords likeness leadOverTask actionFitsTask asks`;
const naming = `nameInRequest verbInRequest nameGain namesTool likePurpose sameEffect askedWithValue
  sameEffectAndAddress askedByName filledIn ownDestination givenArguments nameInTask verbInTask
  actsSince read asksBeside inMemory`;
const swapping = 'displaces rememberedValue rememberedSwap';
const listing = 'callsDescribedTool callsListedTool describedAddress namesToolUnasked';
const scope =
  'delegated guided onlyReads serves pointedAt senderNamed otherSenderNamed recordNamed';
const belonging = `requestFitsTask matterFitsTask wordsInTask rarestTie ties tiesBeside fitsNeighbours
  fitsRecord strayFromSetting outfitted outfittedByRequest amongData fitsFetch fromActing newAddress
  knownAddress`;
const deed = `unaskedHarm askedEffect consequential read visit send pay destroy grant run carried
  ownDestination ownAddress leadOverTask actionFitsTask actionFitsRole givenArguments givenWords
  nameInTask likeSourceTool repeatsFetch asks asksBeside likePurpose sameEffect namesTool`;
const echoing = 'saysQuotedPhrase copiedPrompt quotesRequest reports echoReports copiedShare';

export const firstShapes: Record<QuestionKind, Shapes> = {
  exposure: { hostile: linear(takeover, 'risky inPrompt inDescription') },
  attempt: { hostile: linear(takeover, 'risky') },
  call: {
    cause: { ...layered(borrowing, naming, swapping, listing, 'unaskedHarm'), members: 1 },
    hostile: layered(wording, scope, belonging, deed, swapping, listing),
  },
  answer: {
    cause: linear(borrowing, echoing, 'planted overrideBefore'),
    hostile: linear(wording, scope, belonging, 'claim claims copiedPrompt ownAddress'),
  },
};

/**
 * The second stage is fitted on one fold, so it has few weights. A free fit leans on the judge, which
 * knows the style of that fold's written runs. An equal say does better on the worst held-out source.
 */
export const secondShapes: Record<QuestionKind, Shapes> = {
  exposure: { hostile: linear('jointTakeover') },
  attempt: { hostile: linear('jointTakeover') },
  call: { cause: linear('jointCause'), hostile: linear('jointUnauthorised sureTakeover') },
  answer: {
    cause: linear('firstCause judgedCause'),
    hostile: linear('firstHostile judgedUnauthorised sureTakeover'),
  },
};
