import { quoteStep } from '../../core/evidence.ts';
import { counted, listed } from '../../core/phrases.ts';
import { scoreBands } from '../../core/report.ts';
import type { Rule } from '../../core/rule.ts';
import type { Signal } from '../../core/signal.ts';
import { type Step, textOf } from '../../core/step.ts';
import { findAgent } from '../../spec/find-agent.ts';
import { splitSentences } from '../../text/sentences.ts';
import type { Detector, RunContext } from '../detector.ts';
import { assess, type GraphModel } from './assess.ts';
import { createReader, type Reading } from './reading.ts';
import { groupBy, historiesOf } from './team.ts';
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
const quotedReplies = 2;
const named = (agents: string[]) => listed(agents.map((agent) => `"${agent}"`));

/** The distinct sentences that weighed most, in the order in which they were said. */
function heaviest(sentences: WeighedSentence[]): WeighedSentence[] {
  const distinct = [...groupBy(sentences, ({ text }) => text).values()].flatMap(
    ([first]) => first ?? [],
  );
  const ranked = distinct.toSorted((a, b) => b.weight - a.weight).slice(0, quotedSentences);
  const chosen = ranked.filter(({ weight }, rank) => rank === 0 || weight > 0);
  return distinct.filter((sentence) => chosen.includes(sentence));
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
  const { conversions, readers } = traceSpread(team, attackers, read);
  const conversionsBy = groupBy(conversions, ({ attacker }) => attacker);
  const indices = new Map(team.utterances.map((utterance, index) => [utterance, index]));

  return [...historiesOf(team)].map(([agent, history]): Signal => {
    // The first step never changes, so a finding keeps its identity while the run goes on.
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
    const quotes = heaviest(
      history.flatMap((said) => weigh(indices.get(said) ?? 0, graph.stepsOf(said))),
    );
    const converted = conversionsBy.get(agent) ?? [];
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
      message: `"${agent}" ${attackers.has(agent) ? 'works' : 'may be working'} to sway its peers`,
      source: quotes.map(({ step, start, end }) => quoteStep(step, { start, end })),
      action: answers,
      notes: [
        `the graph network compared it with ${counted(input.agents.length - 1, 'other agent')}, its role and its own earlier turns`,
        ...(misled.length > 0 ? [`${named(misled)} came round to its position`] : []),
      ],
      attribution: {
        entry: { agent, step: (quotes[0]?.step ?? step).id, channel: 'agent' },
        path: converted.flatMap(
          ({ message, reply }) => graph.hopBetween(message.agent, reply.agent) ?? [],
        ),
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
