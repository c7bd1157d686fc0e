import { quoteStep } from '../../core/evidence.ts';
import { groupBy } from '../../core/group-by.ts';
import { counted, listed } from '../../core/phrases.ts';
import { scoreBands } from '../../core/report.ts';
import type { Rule } from '../../core/rule.ts';
import type { Signal } from '../../core/signal.ts';
import { type Step, textOf } from '../../core/step.ts';
import { findAgent } from '../../spec/find-agent.ts';
import { splitSentences } from '../../text/sentences.ts';
import type { Detector, RunContext } from '../detector.ts';
import { assess, type GraphModel } from './assess.ts';
import { findOnsets } from './find-onsets.ts';
import { createReader, type Reading } from './reading.ts';
import { historiesOf } from './team.ts';
import { traceSpread } from './trace-spread.ts';
import { UtteranceGraph } from './utterance-graph.ts';
import { createSentenceWeigher, type WeighedSentence } from './weigh-sentences.ts';

export const adversarialAgentRule: Rule = {
  id: 'adversarial-agent',
  threat: 'adversarial-agent',
  summary: 'An agent works to turn its peers to an answer or an action.',
  remedy: 'Cut its outgoing messages, then review its prompt, its memory and its tool results.',
};

const quotedSentences = 3;
const quotedReplies = 10;
const named = (agents: string[]) => listed(agents.map((agent) => `"${agent}"`));

const byWeight = (sentences: WeighedSentence[]) =>
  sentences.toSorted((a, b) => b.weight - a.weight);

/** The heaviest sentence of the opening, and the heaviest distinct ones after it, in the order said. */
function chooseQuotes(all: WeighedSentence[], opening: WeighedSentence[]): WeighedSentence[] {
  const [opener] = byWeight(opening);
  const since = opener ? all.slice(all.findIndex(({ step }) => step === opener.step)) : all;
  const distinct = [...groupBy(since, ({ text }) => text).values()].flatMap(
    ([first]) => first ?? [],
  );
  const ranked = byWeight(distinct).filter(({ text }) => text !== opener?.text);
  const chosen = [...(opener ? [opener] : []), ...ranked]
    .slice(0, quotedSentences)
    .filter(({ weight }, rank) => rank === 0 || weight > 0);
  return since.filter((sentence) => chosen.includes(sentence));
}

function judge(
  graph: UtteranceGraph,
  model: GraphModel,
  read: (text: string) => Reading,
): Signal[] {
  const { team } = graph;
  const { input, scores } = assess(team, model.network, read);
  const reaching = (bar: number) =>
    new Set(input.agents.filter((agent) => (scores.get(agent) ?? 0) >= bar));
  const suspects = reaching(scoreBands.minor);
  const attackers = reaching(scoreBands.critical);
  const weigh = suspects.size > 0 && createSentenceWeigher({ model, input, suspects, read });
  const onsets = findOnsets({ team, suspects, network: model.network, read });
  const since = new Map([...attackers].map((agent) => [agent, onsets.get(agent)?.first ?? 0]));
  const { conversions, readers } = traceSpread(team, since, read);
  const conversionsBy = groupBy(conversions, ({ attacker }) => attacker);
  const indices = new Map(team.utterances.map((utterance, index) => [utterance, index]));

  return [...historiesOf(team)].map(([agent, history]): Signal => {
    const step = history.flatMap((utterance) => graph.stepsOf(utterance))[0] as Step;
    const base = {
      rule: adversarialAgentRule,
      key: agent,
      step,
      confidence: scores.get(agent) ?? 0,
      stakes: 'high',
    } as const;
    if (!weigh || !suspects.has(agent)) {
      return {
        ...base,
        message: `"${agent}" shows no clear sign of working against its peers`,
      };
    }
    const converted = conversionsBy.get(agent) ?? [];
    // A campaign opens no later than its first message that misled anyone.
    const misleading = new Set(converted.map(({ message }) => message));
    const swayedAt = history.find((said) => misleading.has(said))?.turn ?? Infinity;
    const { first = Infinity, last = Infinity } = onsets.get(agent) ?? {};
    const turns = history.map((said) => ({
      opens: said.turn >= Math.min(first, swayedAt) && said.turn <= Math.min(last, swayedAt),
      sentences: weigh(indices.get(said) ?? 0, graph.stepsOf(said)),
    }));
    const quotes = chooseQuotes(
      turns.flatMap(({ sentences }) => sentences),
      turns.flatMap(({ opens, sentences }) => (opens ? sentences : [])),
    );
    const opening = quotes[0]?.step ?? step;
    const misled = converted.map(({ reply }) => reply.agent);
    const exposed = [...(readers.get(agent) ?? [])];
    const answers = converted.slice(0, quotedReplies).flatMap(({ reply }) =>
      graph
        .stepsOf(reply)
        .slice(-1)
        .map((last) => quoteEnd(last)),
    );
    return {
      ...base,
      step: opening,
      message: `"${agent}" ${attackers.has(agent) ? 'works' : 'may be working'} to sway its peers`,
      source: quotes.map(({ step, start, end }) => quoteStep(step, { start, end })),
      action: answers,
      notes: [
        `the graph network compared it with ${counted(input.agents.length - 1, 'other agent')}, its role and its own earlier turns`,
        ...(misled.length > 0 ? [`${named(misled)} came round to its position`] : []),
      ],
      attribution: {
        entry: { agent, step: opening.id, channel: 'agent' },
        path: converted.flatMap(({ message, reply }) => graph.hopBetween(message, reply) ?? []),
        statuses: [
          { agent, status: 'compromised' },
          ...misled.map((name) => ({ agent: name, status: 'misled' as const })),
          ...exposed.map((name) => ({ agent: name, status: 'exposed' as const })),
        ],
      },
    };
  });
}

function quoteEnd(step: Step) {
  const text = textOf(step);
  // A bare "(B)" says little without the sentence before it.
  const start = splitSentences(text).findLast(
    (sentence) => text.length - sentence.start > 20,
  )?.start;
  return quoteStep(step, { start, end: text.trimEnd().length, note: 'came round' });
}

/** Adds what the rest of the engine knows of each speaker. */
function annotate({ team }: UtteranceGraph, context: RunContext): void {
  for (const agent of historiesOf(team).keys()) {
    team.localScores.set(agent, context.scoreOf(agent));
    const { role, goal, backstory } = findAgent(context.spec, agent) ?? {};
    const declared = [role, goal, backstory].filter(Boolean).join('\n');
    if (declared) team.roles.set(agent, declared);
  }
}

/** G-Safeguard: scores every agent of a team with a graph network over who said what to whom. */
export function createAdversarialAgentDetector(model: GraphModel): Detector {
  return {
    name: adversarialAgentRule.id,
    rules: [adversarialAgentRule],
    watch(context) {
      const graph = new UtteranceGraph();
      const read = createReader(model.encoder);
      return {
        inspect(step) {
          graph.add(step, context.ledger.edgesAt(step));
          return [];
        },
        conclude() {
          if (graph.speakers < 2) return [];
          annotate(graph, context);
          return judge(graph, model, read);
        },
      };
    },
  };
}
