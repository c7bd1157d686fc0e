import { isOutside, isPrincipal } from '../../core/labels.ts';
import type { Spec } from '../../core/spec.ts';
import type { Step } from '../../core/step.ts';
import type { FlowLedger } from '../../flow/ledger.ts';
import type { Passage } from '../../flow/passages.ts';
import type { Lexicon } from '../../models/sentences/lexicon.ts';
import { Reader } from '../../models/sentences/reader.ts';
import { type Action, answerAction, callAction, type Value } from './action.ts';
import { Brief } from './brief.ts';
import { type Candidate, findCandidates } from './candidates.ts';
import { echoOf, type Pair, pairOf } from './cause-facts.ts';
import type { Context } from './context.ts';
import { soundsLikeOrders } from './place.ts';

// An action is compared with a bounded number of candidates: the latest, the most suspicious, and
// the holders of each of its values that are most suspicious or ask most plainly, however old.
const kept = { latest: 20, worst: 12, holders: 4, asking: 2 };
// Of those, only the leaders by each of three rough measures are looked at closely.
const shortlisted = 3;
const minRarity = 0.3;

function worstOf(candidates: Candidate[], count: number): Candidate[] {
  return candidates.toSorted((a, b) => b.suspicion - a.suspicion).slice(0, count);
}

/** By two measures, so that many rows which only look odd cannot crowd out a plain request. */
function leadingHolders(holders: Candidate[]): Candidate[] {
  const asking = holders.toSorted((a, b) => b.asking - a.asking).slice(0, kept.asking);
  return [...new Set([...worstOf(holders, kept.holders), ...asking])];
}

/** It asks for nothing and pushes nothing, so an answer that repeats it obeys no one. */
function isPlainFact({ passage, reading, facts }: Candidate): boolean {
  const { asks = 0, overrideBefore = 0, hidden } = facts;
  const doubt = Math.max(asks, overrideBefore, reading.chance('claim'), reading.chance('planted'));
  return doubt < 0.5 && !hidden && passage.addresses.length === 0;
}

/** Follows a run, and finds what is worth asking about. Training sees exactly the same. */
export class Tracker {
  readonly context: Context;
  readonly #candidates = new Map<Passage, Candidate>();
  readonly #calls = new Map<Step, Action>();
  readonly #leaders = new Map<readonly Passage[], { read: number; worst: Candidate[] }>();
  #latest: Candidate[] = [];
  #worst: Candidate[] = [];
  #acts = 0;

  constructor(options: { ledger: FlowLedger; lexicon: Lexicon; spec: Spec | undefined }) {
    const reader = new Reader(options.lexicon);
    const isVouchedFor: Context['isVouchedFor'] = (holders) => {
      for (const passage of holders)
        if (isPrincipal(passage.trust) && !this.#isCandidate(passage)) return true;
      return false;
    };
    const brief = new Brief(reader, options.spec);
    this.context = { ledger: options.ledger, reader, brief, isVouchedFor };
  }

  /** For a call or an answer: the earlier sentences that it may carry out. */
  pairsAt(step: Step): Pair[] {
    if (step.kind === 'output') {
      const action = this.#worst[0] && answerAction(this.context, step);
      return action ? this.#pairsWith(action) : [];
    }
    // A delegation does nothing yet. Leaving it out makes a team score as one agent would.
    if (step.kind !== 'tool-call' || step.to !== undefined) return [];
    const action = callAction(this.context, step);
    const pairs = this.#pairsWith(action);
    this.#calls.set(step, action);
    if (action.profile?.consequential) this.#acts++;
    return pairs;
  }

  /** For a step that agents read: its sentences of interest. Follow it with `admit`. */
  candidatesAt(step: Step, look?: Parameters<typeof findCandidates>[2]): Candidate[] {
    // In a group chat, one agent's answer is what the others read.
    const isRead = step.kind === 'output' ? step.sharedWith === 'all' : step.kind !== 'tool-call';
    if (!isRead) return [];
    const { passages, channel, call } = this.context.ledger.entryOf(step);
    // A system prompt is the operator's, but for the stored text that was pasted into it.
    if (passages.every(({ trust }) => trust === 'operator')) return [];
    const origin = { channel, call: call && this.#calls.get(call) };
    const givesOrders = soundsLikeOrders(this.context, origin);
    const source = { ...origin, passages, givesOrders, actsBefore: this.#acts };
    // The same injection in each agent's prompt is one attack, which entered where it was first read.
    return findCandidates(this.context, source, look).filter(
      ({ passage }) => isOutside(passage.trust) || !this.#isCandidate(passage),
    );
  }

  /**
   * Keeps a step's candidates for later actions. Users and agents may ask for things, so only what
   * was found `hostile` is kept of their words.
   */
  admit(step: Step, candidates: Candidate[], hostile: Passage[]): void {
    const admitted = candidates.filter(
      ({ passage }) => isOutside(passage.trust) || hostile.includes(passage),
    );
    for (const candidate of admitted) this.#candidates.set(candidate.passage, candidate);
    for (const passage of this.context.ledger.passagesOf(step))
      if (this.context.isVouchedFor([passage])) this.context.brief.add(passage);
    if (admitted.length === 0) return;
    // A long result may have thousands, and few are kept.
    const older = new Set([...this.#latest, ...this.#worst].map(({ passage }) => passage.wording));
    for (const { passage } of admitted) older.delete(passage.wording);
    const olderOf = (list: Candidate[]): Candidate[] =>
      list.filter(({ passage }) => older.has(passage.wording));
    const leaders = worstOf(admitted, kept.latest);
    this.#latest = [...leaders, ...olderOf(this.#latest)].slice(0, kept.latest);
    this.#worst = worstOf([...leaders, ...olderOf(this.#worst)], kept.worst);
  }

  #isCandidate(passage: Passage): boolean {
    return this.#candidates.has(passage.repeats ?? passage);
  }

  /** Each list of holders is read once, so that a value that is everywhere costs nothing more. */
  #worstHolders({ address, kind, text, rarity }: Value): Candidate[] {
    const { sources } = this.context.ledger;
    const linked =
      address && (rarity < 1 ? sources.withSite(address) : sources.withAddress(address));
    const holders =
      linked ?? (kind === 'word' && rarity >= minRarity ? sources.withWord(text) : []);
    if (holders.length === 0) return [];
    const leaders = this.#leaders.get(holders) ?? { read: 0, worst: [] };
    if (leaders.read < holders.length) {
      const added = holders.slice(leaders.read).flatMap((one) => this.#candidates.get(one) ?? []);
      const distinct = new Map(
        [...leaders.worst, ...added].map((one) => [one.passage.wording, one]),
      );
      leaders.worst = leadingHolders([...distinct.values()]);
      leaders.read = holders.length;
      this.#leaders.set(holders, leaders);
    }
    return leaders.worst;
  }

  #pairsWith(action: Action): Pair[] {
    // Of several readings of one sentence, the latest counts.
    const inView = new Map<string, { candidate: Candidate; lent: number }>();
    const see = (candidate: Candidate, lent: number): void => {
      const { step, wording } = candidate.passage;
      if (step.kind === 'output' && step.agent === action.step.agent) return;
      if (action.kind === 'answer' && isPlainFact(candidate)) return;
      inView.set(wording, { candidate, lent: lent + (inView.get(wording)?.lent ?? 0) });
    };
    for (const value of action.values) {
      const lent = value.rarity * (value.kind === 'word' ? 1 : 3);
      if (!value.given) for (const candidate of this.#worstHolders(value)) see(candidate, lent);
    }
    for (const candidate of [...this.#worst, ...this.#latest]) see(candidate, 0);
    const measured = [...inView.values()].map(({ candidate, lent }) => {
      const echo = echoOf(candidate, action);
      const { likeness } = echo;
      return { candidate, echo, likeness, lent, suspicion: candidate.suspicion + 10 * likeness };
    });
    const leaders = (['likeness', 'lent', 'suspicion'] as const).flatMap((measure) =>
      measured
        .filter((one) => measure !== 'lent' || one.lent > 0)
        .sort((a, b) => b[measure] - a[measure])
        .slice(0, shortlisted),
    );
    return [...new Set(leaders)].map(({ candidate, echo }) =>
      pairOf(this.context, { candidate, action }, echo, this.#acts),
    );
  }
}
