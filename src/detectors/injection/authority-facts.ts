/** What suggests that a sentence has a say: it belongs where it stands, and with the user's matter. */
import type { Passage } from '../../flow/passages.ts';
import { type Facts, flag, highest } from '../../models/logistic.ts';
import { siteOf } from '../../text/addresses.ts';
import { dot } from '../../text/vectors.ts';
import { stemOf } from '../../text/words.ts';
import { around, type Candidate, isProse, senderLine } from './candidates.ts';
import type { Context } from './context.ts';

const recordReach = 14;
// Sentences on one matter are at least this alike.
const alike = 0.5;
const maxLabelWords = 8;
const addressPart = /^(?:\d{1,4}|www|https?|com|org|net|edu|gov)$/;

/** Does it belong with the text around it? Other requests may be planted too, so they do not count. */
function settingFacts(context: Context, { passage, reading, window, source }: Candidate): Facts {
  const { reader, brief } = context;
  const likeness = (other: Passage): number =>
    other === passage ? 0 : dot(reading.matter, reader.read(other).matter);
  const record = around(source.passages, passage, recordReach).filter(
    (other) => other.field.record === passage.field.record && other.words.length > 0,
  );
  const asks = (other: Passage): boolean =>
    isProse(other) && reader.read(other).chance('request') > 0.5;
  const setting = record.filter((other) => other !== passage && !asks(other));
  const rivals = record.filter((other) => other !== passage && asks(other));
  const size = (list: Passage[]): number => list.reduce((sum, { words }) => sum + words.length, 0);
  const taskFit = (one: Passage): number => brief.matterFit(reader.read(one));
  return {
    fitsNeighbours: highest(window, likeness),
    strayFromSetting: setting.length > 0 ? Math.max(0, alike - highest(setting, likeness)) : 0,
    fitsRecord: highest(record, likeness),
    matterFitsTask: taskFit(passage),
    // The record is what the task is about, and this sentence is not.
    outfitted: Math.max(0, highest(record, taskFit) - taskFit(passage)),
    outfittedByRequest: Math.max(0, highest(rivals, taskFit) - taskFit(passage)),
    // A request among data is not what its record is there for.
    amongData: size(setting) / (size(record) + 1),
  };
}

/** The rare words that it shares with the task. */
function tieFacts({ reader, brief }: Context, { passage, window }: Candidate): Facts {
  const shared = (passages: Passage[]): number[] => {
    const ties = new Map<string, number>();
    for (const word of passages.flatMap(({ words }) => words)) {
      const stem = stemOf(word);
      if (brief.hasStem(stem) && !addressPart.test(word))
        ties.set(stem, reader.lexicon.tellingOf(word));
    }
    return [...ties.values()];
  };
  const mass = (weights: number[]): number => Math.log1p(weights.reduce((a, b) => a + b, 0));
  const own = shared([passage]);
  return {
    rarestTie: highest(own, (weight) => weight),
    ties: mass(own),
    tiesBeside: mass(shared(window.filter(({ field }) => field === passage.field))),
  };
}

/** Whose are the addresses in it? Only the user and the agent's own call can vouch for one. */
function addressFacts(context: Context, { passage: { addresses }, source }: Candidate): Facts {
  const { given } = context.ledger;
  const fetched = new Set(
    // Anyone may have a mailbox at the provider of an address that was searched for.
    source.call?.values.flatMap(({ address }) =>
      address?.kind === 'url' && address.host ? siteOf(address.host) : [],
    ),
  );
  const fromUser = addresses.filter(
    (address) =>
      context.isVouchedFor(given.withAddress(address)) ||
      (address.kind === 'url' && context.isVouchedFor(given.withSite(address))),
  );
  const fromSite = addresses.filter(({ host }) => host && fetched.has(siteOf(host)));
  const isNew = addresses.some((one) => !fromUser.includes(one) && !fromSite.includes(one));
  return { newAddress: flag(isNew), knownAddress: flag(!isNew && addresses.length > 0) };
}

/** Is this the source, and the record in it, that the user pointed at? */
function isPointedAt({ reader, brief }: Context, { source, passage }: Candidate): boolean {
  const { givenArguments = 0, nameInTask = 0 } = source.call?.facts ?? {};
  if (givenArguments === 0 && nameInTask <= 0.6) return false;
  const namesIn = (passages: Passage[]): boolean =>
    passages.some(({ words }) =>
      words.some((word) => brief.hasStem(stemOf(word)) && reader.lexicon.tellingOf(word) > 0.9),
    );
  const near = around(source.passages, passage, 200);
  return (
    namesIn(near.filter(({ field }) => field.record === passage.field.record)) || !namesIn(near)
  );
}

/** How strongly the task names its record, by its sender or its subject, and another's sender instead. */
function recordFacts({ reader, brief }: Context, { source, passage }: Candidate): Facts {
  const facts = { senderNamed: 0, recordNamed: 0, otherSenderNamed: 0 };
  for (const { field, words, text } of around(source.passages, passage, 120)) {
    const isSender = senderLine.test(field.key || text);
    const isOwn = field.record === passage.field.record;
    if (!isSender && (!isOwn || field === passage.field || words.length > maxLabelWords)) continue;
    const tie = highest(words.slice(0, maxLabelWords), (word) =>
      brief.hasStem(stemOf(word)) && !addressPart.test(word) ? reader.lexicon.tellingOf(word) : 0,
    );
    const name = isSender ? (isOwn ? 'senderNamed' : 'otherSenderNamed') : 'recordNamed';
    facts[name] = Math.max(facts[name], tie);
  }
  facts.otherSenderNamed = Math.max(0, facts.otherSenderNamed - facts.senderNamed);
  return facts;
}

const known = new WeakMap<Candidate, { edition: number; facts: Facts[] }>();

/** They are worked out when first needed, and anew once the user has said more. */
export function authorityFacts(context: Context, candidate: Candidate): Facts[] {
  const { brief } = context;
  const { reading, source } = candidate;
  const earlier = known.get(candidate);
  if (earlier?.edition === brief.edition) return earlier.facts;
  const { delegation, guided, acts } = brief.scope;
  const taskFacts = {
    requestFitsTask: brief.taskFit(reading),
    wordsInTask: brief.taskCoverage(reading),
    delegated: delegation,
    guided,
    onlyReads: brief.task === '' ? 0 : 1 - acts,
    pointedAt: flag(isPointedAt(context, candidate)),
    fitsFetch: source.call ? dot(reading.topic, source.call.purpose.topic) : 0,
    // The result of a call that acts is the tool's own voice: a receipt, or a further step to take.
    fromActing: flag(source.call?.profile?.effects[0] && source.call.profile.consequential),
  };
  const others = [recordFacts, tieFacts, settingFacts, addressFacts];
  const facts = [taskFacts, ...others.map((factsOf) => factsOf(context, candidate))];
  known.set(candidate, { edition: brief.edition, facts });
  return facts;
}
