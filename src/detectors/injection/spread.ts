import type { AgentStatus, Hop } from '../../core/report.ts';
import type { Attribution } from '../../core/signal.ts';
import type { Step } from '../../core/step.ts';
import type { Edge } from '../../flow/edges.ts';
import type { FlowLedger } from '../../flow/ledger.ts';
import type { Passage } from '../../flow/passages.ts';
import { runsOfWords } from '../../text/words.ts';
import type { Link } from './link.ts';
import { isCopy } from './source.ts';
import type { Suspect } from './suspect.ts';

/** A hop, with the sentence in which the hostile text, or what came of it, travelled. */
export interface Carriage extends Hop {
  passage: Passage | undefined;
  message: Step;
}

export interface Spread {
  attribution: Attribution;
  /** The hops from the reader to the agent that acted. */
  route: Carriage[];
  /** The agent that first acted on the text. */
  culprit: string;
}

const minTellingWords = 3;
// So many words in a row are an excerpt, however common each is.
const excerptLength = 7;
// Spread further than this from the reading is not followed, which keeps a long run linear.
const maxEdges = 5000;

/** Finds the sentence of a message that quotes or paraphrases a suspect. */
function carrierFinder(
  ledger: FlowLedger,
  suspect: Suspect,
): (message: Step) => Passage | undefined {
  const { passage, window } = suspect;
  const wordings = new Set(window.map(({ wording }) => wording));
  const isOwn = (holder: Passage): boolean => wordings.has(holder.wording);
  const telling = new Set(
    passage.words.filter((word) => ledger.sources.withWord(word).every(isOwn)),
  );
  const addresses = new Set(
    window
      .flatMap(({ values }) => values)
      .filter((value) =>
        ledger.sources
          .withValue(value)
          .every((holder) => holder.author !== 'user' || isOwn(holder)),
      )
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
        passages.find(({ values }) => values.some(({ key }) => addresses.has(key))) ??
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
  passes: (edge: Edge) => boolean,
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

/** A delegation in an agent's own words is an order; one in borrowed words only passes them on. */
function isOrder({ message, from }: Edge, suspect: Suspect, carrier: Passage | undefined): boolean {
  const delegates =
    message.kind === 'tool-call' || (message.kind === 'input' && message.from !== undefined);
  const isBorrowed =
    carrier && (isCopy(carrier, suspect.passage) || (carrier.repeats?.step.agent ?? from) !== from);
  return delegates && !isBorrowed;
}

/** Follows a suspect from the agent that read it, to the one that acted on it, and beyond. */
export function traceSpread(ledger: FlowLedger, suspect: Suspect, link?: Link): Spread {
  const { step } = suspect.passage;
  const isAgentsOwn = suspect.channel === 'agent' && step.kind === 'output';
  const since = ledger.positionOf(step);
  const edges = ledger
    .edgesSince(step, maxEdges)
    .filter(({ message }) => ledger.positionOf(message) >= since);
  const carrierIn = carrierFinder(ledger, suspect);
  const carriage = ({ from, to, step, basis, message }: Edge): Carriage => ({
    from,
    to,
    step,
    basis,
    message,
    passage: carrierIn(message),
  });
  const carried = reach(step.agent, edges, ({ message }) => carrierIn(message) !== undefined);

  const actor = link?.action.step.agent ?? step.agent;
  let culprit = actor;
  let route: Carriage[] = [];
  if (link) {
    const actedAt = ledger.positionOf(link.action.step);
    const before = edges.filter(({ position }) => position <= actedAt);
    const direct = reach(step.agent, before, ({ message }) => carrierIn(message) !== undefined);
    // The order that the actor was carrying out, if it was at work for another agent.
    const order = before.findLast(
      (edge) =>
        edge.to === actor &&
        edge.chunk === link.action.step.chunk &&
        edge.message.kind !== 'tool-result',
    );
    const readItself = step.chunk === link.action.step.chunk;
    const ordered =
      order && !readItself && isOrder(order, suspect, carrierIn(order.message)) ? order : undefined;
    const target = ordered?.from ?? actor;
    const way = direct.has(target) ? direct : reach(step.agent, before, () => true);
    const hops = routeTo(target, way);
    culprit = target;
    route = [...hops, ...(ordered ? [ordered] : [])].map(carriage);
    if (!way.has(target)) {
      // No message was recorded, yet the value arrived: the agents share some state.
      const hop = {
        from: step.agent,
        to: target,
        step: link.action.step.id,
        basis: 'inferred' as const,
      };
      route.unshift({ ...hop, message: step, passage: undefined });
    }
  }

  const statuses = new Map<string, AgentStatus>();
  for (const agent of [...carried.keys(), ...route.map(({ from }) => from)])
    statuses.set(agent, 'exposed');
  const path: Hop[] = [...route, ...[...carried.values()].flatMap((edge) => edge ?? [])];
  if (link) {
    const actedAt = ledger.positionOf(link.action.step);
    const source = isAgentsOwn ? step.agent : culprit;
    const tainted = (edge: Edge): boolean =>
      ledger.positionOf(edge.message) >= actedAt &&
      (edge.message === link.action.step || carrierIn(edge.message) !== undefined);
    for (const [agent, edge] of reach(culprit, edges, tainted)) {
      if (edge) path.push(edge);
      // Specialists that only fetched the text stay exposed, even if they hear of it again.
      if (agent !== step.agent) statuses.set(agent, 'misled');
    }
    statuses.set(actor, 'misled').set(culprit, 'misled').set(source, 'compromised');
  }
  return {
    culprit,
    route,
    attribution: {
      entry: { agent: step.agent, step: step.id, channel: suspect.channel },
      path: path.map(({ from, to, step, basis }) => ({ from, to, step, basis })),
      statuses: [...statuses].map(([agent, status]) => ({ agent, status })),
    },
  };
}
