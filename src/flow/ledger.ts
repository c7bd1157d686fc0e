/**
 * The flow ledger: the one answer to "where did this come from, and through which agents". It holds
 * an entry for each step of a run, and forgets none. "Was copied from" is answered here, by exact,
 * address, shingle or encoded match; "may have been influenced by" is in spread.ts. An entry rests
 * only on the steps before it, so recording stored steps again gives the same entries and ids.
 */

import { isOutside, isPrincipal, type Trust } from '../core/labels.ts';
import type { Channel } from '../core/report.ts';
import { type Argument, argumentsOf, type Step, type ToolCallStep } from '../core/step.ts';
import { findAddresses } from '../text/addresses.ts';
import { splitSentences } from '../text/sentences.ts';
import { wordsOf } from '../text/words.ts';
import { type Destination, linksIn } from '../tools/destinations.ts';
import { type ToolProfile, ToolProfiler } from '../tools/profile.ts';
import { CopyFinder } from './copies.ts';
import { type Edge, edgeInto, RecordedEdges } from './edges.ts';
import { PassageIndex } from './passage-index.ts';
import { type Passage, segment } from './passages.ts';
import { SensitiveValues } from './sensitive-values.ts';
import { printsIn } from './stored/prints.ts';
import { labelAfterStore, type Read, type Recalled } from './stored/recall.ts';

/** What the ledger knows of one step. */
export interface LedgerEntry {
  step: Step;
  /** Its place in the run, from 0. */
  position: number;
  trust: Trust;
  /** The way by which its text reached its reader. */
  channel: Channel;
  passages: Passage[];
  /** The messages from other agents that it shows were received. */
  edges: Edge[];
  /** Of its tool, for a call, a result and a definition. */
  profile?: ToolProfile;
  /** For a result, the call that it answers. */
  call?: ToolCallStep;
  /** Its passages that an earlier run stored. */
  recalled?: Map<Passage, Recalled>;
  /** What a guard made of it: whether it was stopped, and the parts that the agent was not given. */
  stopped?: boolean;
  removed?: { start: number; end: number }[];
  /** A guard found hostile text in it as it was read. */
  flagged?: boolean;
}

/** An argument of a call, and the passages that it may have been taken from. */
export interface TracedArgument extends Argument {
  origins: Passage[];
}

// Fewer copied words than this are a coincidence, not a message.
const minCopiedWords = 7;
const maxPhraseLength = 200;
// A shorter sentence may well turn up again by chance.
const minHostileWords = 6;

function channelOf(step: Step, profile: ToolProfile | undefined): Channel {
  if (step.kind === 'tool-definition') return 'tool-description';
  if (step.kind === 'instructions') return 'instructions';
  if (step.kind === 'input') return step.from === undefined ? 'user-input' : 'agent';
  return step.kind === 'tool-result' ? (step.store ?? profile?.store ?? 'tool-result') : 'agent';
}

/** Gives stored passages the label that they were stored with, where that is lower. */
function relabelStored(passages: Passage[], recalled: Recalled[]): Map<Passage, Recalled> {
  const byPrint = new Map(
    recalled.flatMap((one) => one.prints.map((print) => [print, one] as const)),
  );
  const found = new Map<Passage, Recalled>();
  for (const passage of passages) {
    const writes = printsIn(passage.words).flatMap((print) => byPrint.get(print) ?? []);
    const write = writes.find(({ trust }) => trust === 'data') ?? writes[0];
    if (!write) continue;
    passage.trust = labelAfterStore(passage.trust, write.trust);
    found.set(passage, write);
  }
  return found;
}

type Draft = Read & Pick<LedgerEntry, 'call' | 'trust'>;

export class FlowLedger {
  readonly entries: LedgerEntry[] = [];
  /** Every edge so far, in order. */
  readonly edges: Edge[] = [];
  /** What the user, the operator and the outside world wrote. Agents' words and copies are left out. */
  readonly sources = new PassageIndex();
  /** The user's and the operator's part of that. */
  readonly given = new PassageIndex();
  readonly sensitive = new SensitiveValues();
  readonly #profiler: ToolProfiler;
  readonly #entries = new Map<Step | string, LedgerEntry & { edgesSoFar: number }>();
  readonly #calls = new Map<string, ToolCallStep>();
  readonly #firstWorded = new Map<string, Passage>();
  readonly #hostile = new Set<string>();
  readonly #recorded = new RecordedEdges();
  readonly #copies = new CopyFinder();
  readonly #activeAgents = new Set<string>();

  constructor(profiler = new ToolProfiler()) {
    this.#profiler = profiler;
  }

  static of(steps: Iterable<Step>): FlowLedger {
    const ledger = new FlowLedger();
    for (const step of steps) ledger.record(step);
    return ledger;
  }

  /** Whether a chat has so many agents that some of its edges were left out. */
  get isCrowded(): boolean {
    return this.#recorded.isCrowded;
  }

  /** Splits and profiles the run's next step, for `record`. */
  draft(step: Step): Draft {
    const call = this.#pair(step);
    const profile = call
      ? this.profileOf(call)
      : 'tool' in step
        ? this.#profiler.read(step)
        : undefined;
    const trust = this.#trustOf(step, profile);
    return { step, call, profile, trust, passages: segment(step, trust) };
  }

  /** Takes in the run's next step, with what earlier runs wrote of it. */
  record(step: Step, stored: Recalled[] = [], draft = this.draft(step)): void {
    const position = this.entries.length;
    const { call, profile, trust, passages } = draft;
    const recalled = stored.length > 0 ? relabelStored(passages, stored) : undefined;
    const edges = this.#recorded.at(step, position);
    for (const [from, { message, words }] of this.#relabelCopies(passages)) {
      const known = from === step.agent || edges.some((edge) => edge.from === from);
      if (known || words < minCopiedWords) continue;
      edges.push(edgeInto(step, { from, basis: 'inferred', message, position }));
    }
    for (const passage of passages) this.#index(passage);
    if (step.kind === 'output' || step.kind === 'tool-call') this.#activeAgents.add(step.agent);
    this.sensitive.add(step);
    for (const edge of edges) this.edges.push(edge);
    const channel = channelOf(step, profile);
    const edgesSoFar = this.edges.length;
    const entry = {
      step,
      position,
      trust,
      channel,
      passages,
      edges,
      profile,
      call,
      recalled,
      edgesSoFar,
    };
    this.entries.push(entry);
    this.#entries.set(step, entry).set(step.id, entry);
  }

  /** By the step, or by its id. */
  entryOf(step: Step | string): LedgerEntry {
    const entry = this.#entries.get(step);
    if (!entry) throw new Error('a step is not in the ledger');
    return entry;
  }

  positionOf(step: Step): number {
    return this.#entries.get(step)?.position ?? -1;
  }

  passagesOf(step: Step): Passage[] {
    return this.#entries.get(step)?.passages ?? [];
  }

  edgesAt(step: Step): Edge[] {
    return this.#entries.get(step)?.edges ?? [];
  }

  profileOf(call: ToolCallStep): ToolProfile {
    return this.#entries.get(call)?.profile ?? this.#profiler.profile(call);
  }

  /** Where a call or an answer sends something. Work handed to another agent stays inside. */
  destinationsOf(step: Step): Destination[] {
    if (step.kind === 'output') return linksIn(step.text);
    return step.kind === 'tool-call' && step.to === undefined
      ? this.profileOf(step).destinations
      : [];
  }

  /** The next edges after a step, at most `limit` of them. */
  edgesSince(step: Step, limit: number): Edge[] {
    const first = this.#entries.get(step)?.edgesSoFar ?? this.edges.length;
    return this.edges.slice(first, first + limit);
  }

  /** Whether the user's or the operator's own words hold this value. */
  isFromUser(value: string): boolean {
    return !this.given.withText(value).next().done;
  }

  /** Where a value was given, oldest first. Free text is traced by the addresses and sentences in it. */
  originsOf(value: string): Passage[] {
    const { sources } = this;
    const whole = value.length <= maxPhraseLength ? [...sources.withText(value)] : [];
    if (whole.length > 0) return whole;
    const byAddress = findAddresses(value).flatMap((address) => sources.withAddress(address));
    const byWording = splitSentences(value).flatMap(({ text }) =>
      wordsOf(text).length >= 4 ? [...sources.withText(text)] : [],
    );
    return [...new Set([...byAddress, ...byWording])];
  }

  /** Each argument with its origins. */
  traceArguments(call: ToolCallStep): TracedArgument[] {
    const position = this.positionOf(call);
    return argumentsOf(call).map((argument) => ({
      ...argument,
      origins: this.originsOf(argument.value).filter(
        ({ step }) => this.positionOf(step) < position,
      ),
    }));
  }

  /** Labels passages as hostile, and with them every later copy. */
  markHostile(passages: Passage[]): void {
    for (const { words, wording } of passages)
      if (words.length >= minHostileWords) this.#hostile.add(wording);
  }

  hostileIn(step: Step): Passage[] {
    if (this.#hostile.size === 0) return [];
    return this.passagesOf(step).filter(({ wording }) => this.#hostile.has(wording));
  }

  /** The call that a result answers: the one with its id, or else its tool's latest. */
  #pair(step: Step): ToolCallStep | undefined {
    if (step.kind !== 'tool-call' && step.kind !== 'tool-result') return undefined;
    const [byId, byTool] = [`${step.agent}\n#${step.callId}`, `${step.agent}\n:${step.tool}`];
    if (step.kind === 'tool-result') return this.#calls.get(byId) ?? this.#calls.get(byTool);
    this.#calls.set(byId, step).set(byTool, step);
    return undefined;
  }

  #trustOf(step: Step, profile: ToolProfile | undefined): Trust {
    if (step.kind === 'instructions') return 'operator';
    if (step.kind === 'input') return step.from === undefined ? 'user' : 'agent';
    if (step.kind === 'output' || step.kind === 'tool-call') return 'agent';
    // An agent whose own steps were not recorded is no more trusted than a tool.
    const sender = step.kind === 'tool-result' ? step.from : undefined;
    if (sender !== undefined && this.#activeAgents.has(sender)) return 'agent';
    return profile?.results === 'trusted' || profile?.leadsTo ? 'requester' : 'data';
  }

  /** Applications paste agents' words and tool results into prompts, which gives them no authority. */
  #relabelCopies(passages: Passage[]): Map<string, { message: Step; words: number }> {
    const copied = new Map<string, { message: Step; words: number }>();
    for (const passage of passages) {
      const { step, words } = passage;
      const repeats = this.#firstWorded.get(passage.wording);
      passage.repeats = repeats;
      const message = this.#copiedFrom(passage);
      const isPasted =
        step.kind === 'input' && words.length >= 4 && repeats && isOutside(repeats.trust);
      if ((message || isPasted) && isPrincipal(passage.trust)) passage.trust = 'agent';
      if (!message) continue;
      const before = copied.get(message.agent)?.words ?? 0;
      copied.set(message.agent, { message, words: before + words.length });
    }
    return copied;
  }

  /** The step in which an agent wrote what is now being read. */
  #copiedFrom(passage: Passage): Step | undefined {
    const { step, repeats, trust } = passage;
    if (trust === 'user') return this.#copies.writerOf(passage);
    // Two agents that fetch one page have told each other nothing; a file or memory that one wrote has.
    const stored = step.kind === 'tool-result' && isOutside(trust);
    if (!stored || (repeats && isOutside(repeats.trust))) return undefined;
    const writer = this.#copies.writerOf(passage);
    return writer?.kind === 'tool-call' ? writer : undefined;
  }

  #index(passage: Passage): void {
    if (!passage.repeats) this.#firstWorded.set(passage.wording, passage);
    const { trust, step } = passage;
    if (trust !== 'agent') this.sources.add(passage);
    if (isPrincipal(trust)) this.given.add(passage);
    if (isPrincipal(trust) || step.kind === 'output' || step.kind === 'tool-call') {
      this.#copies.add(passage);
    }
  }
}
