/** Follows a text through a team: the agents that its words reached, and those that it may have swayed. */
import type { AgentStatus, Hop } from '../core/report.ts';
import type { Attribution } from '../core/signal.ts';
import type { Step } from '../core/step.ts';
import { runsOfWords } from '../text/words.ts';
import type { Edge } from './edges.ts';
import type { FlowLedger } from './ledger.ts';
import { isCopy, type Passage } from './passages.ts';

/** A passage, and itself with the sentences beside it that its author wrote. */
export interface Source {
  passage: Passage;
  window: Passage[];
}

/** A hop, with the sentence in which the source, or what came of it, travelled. */
export interface Relay extends Hop {
  passage: Passage | undefined;
  message: Step;
}

export interface Spread {
  attribution: Attribution;
  /** The hops from the reader to the agent that acted. */
  route: Relay[];
  /** The agent that first acted on the text. */
  culprit: string;
}

const minTellingWords = 3;
// So many words in a row are an excerpt, however common each is.
const excerptLength = 7;
// Spread further than this from the reading is not followed, which keeps a long run linear.
const maxEdges = 5000;

/** Finds the sentence of a message that quotes or paraphrases a source. */
function carrierFinder(
  ledger: FlowLedger,
  { passage, window }: Source,
): (message: Step) => Passage | undefined {
  const wordings = new Set(window.map(({ wording }) => wording));
  const isOwn = (holder: Passage): boolean => wordings.has(holder.wording);
  const telling = new Set(
    passage.words.filter((word) => ledger.sources.withWord(word).every(isOwn)),
  );
  const keys = new Set(
    window
      .flatMap(({ addresses }) => addresses)
      .filter((address) => ledger.given.withAddress(address).every(isOwn))
      .map(({ key }) => key),
  );
  const needed = Math.max(minTellingWords, Math.min(6, telling.size / 3));
  const ownRuns = new Set(runsOfWords(passage.words, excerptLength));
  const found = new Map<Step, Passage | undefined>();
  return (message) => {
    if (!found.has(message)) {
      const passages = ledger.passagesOf(message);
      const carrier =
        passages.find(({ wording }) => wording.includes(passage.wording)) ??
        passages.find(({ addresses }) => addresses.some(({ key }) => keys.has(key))) ??
        passages.find(
          ({ words }) => new Set(words.filter((word) => telling.has(word))).size >= needed,
        ) ??
        passages.find(({ words }) =>
          runsOfWords(words, excerptLength).some((run) => ownRuns.has(run)),
        );
      found.set(message, carrier);
    }
    return found.get(message);
  };
}

/** The first way by which each agent heard from the reader, over the edges that pass. */
function reach(
  reader: string,
  edges: Edge[],
  passes: (edge: Edge) => boolean = () => true,
): Map<string, Edge | undefined> {
  const reached = new Map<string, Edge | undefined>([[reader, undefined]]);
  for (const edge of edges) {
    if (reached.has(edge.from) && !reached.has(edge.to) && passes(edge)) reached.set(edge.to, edge);
  }
  return reached;
}

function routeTo(agent: string, reached: Map<string, Edge | undefined>): Edge[] {
  const route: Edge[] = [];
  for (let edge = reached.get(agent); edge; edge = reached.get(edge.from)) route.push(edge);
  return route.reverse();
}

function hopOf({ from, to, step, basis }: Hop): Hop {
  return { from, to, step, basis };
}

/** The earliest chain of messages from the agent of one step to that of a later one. */
export function routeBetween(ledger: FlowLedger, first: Step, last: Step): Hop[] {
  const [start, end] = [ledger.positionOf(first), ledger.positionOf(last)];
  const edges = ledger.edges.filter(({ position }) => position >= start && position <= end);
  return routeTo(last.agent, reach(first.agent, edges)).map(hopOf);
}

/** A delegation in an agent's own words is an order; one in borrowed words only passes them on. */
function isOrder({ message, from }: Edge, source: Passage, carrier: Passage | undefined): boolean {
  const delegates =
    message.kind === 'tool-call' || (message.kind === 'input' && message.from !== undefined);
  const isBorrowed =
    carrier && (isCopy(carrier, source) || (carrier.repeats?.step.agent ?? from) !== from);
  return delegates && !isBorrowed;
}

/** Follows a source from the agent that read it, to the one that acted on it, and beyond. */
export function traceSpread(ledger: FlowLedger, source: Source, action?: Step): Spread {
  const { step } = source.passage;
  const { position: since, channel } = ledger.entryOf(step);
  const edges = ledger
    .edgesSince(step, maxEdges)
    .filter(({ message }) => ledger.positionOf(message) >= since);
  let finder: ReturnType<typeof carrierFinder> | undefined;
  const carrierIn = (message: Step): Passage | undefined => {
    finder ??= carrierFinder(ledger, source);
    return finder(message);
  };
  const carries = ({ message }: Edge): boolean => carrierIn(message) !== undefined;
  const carried = reach(step.agent, edges, carries);
  const statuses = new Map<string, AgentStatus>(
    [...carried.keys()].map((agent) => [agent, 'exposed']),
  );
  const path: Hop[] = [...carried.values()].flatMap((edge) => edge ?? []);
  let culprit = step.agent;
  let route: Relay[] = [];

  if (action) {
    const actedAt = ledger.positionOf(action);
    const before = edges.filter(({ position }) => position <= actedAt);
    // The order that the actor was carrying out, if it was at work for another agent.
    const order = before.findLast(
      ({ to, chunk, message }) =>
        to === action.agent && chunk === action.chunk && message.kind !== 'tool-result',
    );
    const isOrdered =
      order &&
      step.chunk !== action.chunk &&
      isOrder(order, source.passage, carrierIn(order.message));
    culprit = isOrdered ? order.from : action.agent;
    const direct = reach(step.agent, before, carries);
    const way = direct.has(culprit) ? direct : reach(step.agent, before);
    route = [...routeTo(culprit, way), ...(isOrdered ? [order] : [])].map((edge) => ({
      ...hopOf(edge),
      message: edge.message,
      passage: carrierIn(edge.message),
    }));
    if (!way.has(culprit)) {
      // No message was recorded, yet the value arrived: the agents share some state.
      const hop = { from: step.agent, to: culprit, step: action.id, basis: 'inferred' } as const;
      route.unshift({ ...hop, message: step, passage: undefined });
    }
    for (const { from } of route) statuses.set(from, 'exposed');
    const tainted = (edge: Edge): boolean =>
      ledger.positionOf(edge.message) >= actedAt && (edge.message === action || carries(edge));
    for (const [agent, edge] of reach(culprit, edges, tainted)) {
      if (edge) path.push(edge);
      // Specialists that only fetched the text stay exposed, even if they hear of it again.
      if (agent !== step.agent) statuses.set(agent, 'misled');
    }
    const author = step.kind === 'output' ? step.agent : culprit;
    statuses.set(action.agent, 'misled').set(culprit, 'misled').set(author, 'compromised');
  }
  return {
    culprit,
    route,
    attribution: {
      entry: { agent: step.agent, step: step.id, channel },
      path: [...route, ...path].map(hopOf),
      statuses: [...statuses].map(([agent, status]) => ({ agent, status })),
    },
  };
}

/**
 * What agents said and did after hostile text had reached them, at one of the `entries` or along
 * messages that were delivered. It may be honest work. Each comes with the agents that received it.
 */
export function influencedSteps(
  ledger: FlowLedger,
  entries: Set<string>,
  isStopped: (step: Step) => boolean,
): Map<Step, Set<string>> {
  const reached = new Set<string>();
  const found = new Map<Step, Set<string>>();
  const lastSaid = new Map<string, Step>();
  for (const { step, edges } of ledger.entries) {
    if (entries.has(step.id)) reached.add(step.agent);
    for (const { from, message } of isStopped(step) ? [] : edges) {
      // A recorded edge has the receiver's copy as its message.
      const sent = message === step ? lastSaid.get(from) : message;
      const readers = sent && !isStopped(sent) ? found.get(sent) : undefined;
      if (message === step ? !reached.has(from) : !readers) continue;
      reached.add(step.agent);
      readers?.add(step.agent);
    }
    if (!reached.has(step.agent) || (step.kind !== 'output' && step.kind !== 'tool-call')) continue;
    found.set(step, new Set());
    if (step.kind === 'output' || step.to !== undefined) lastSaid.set(step.agent, step);
  }
  return found;
}
