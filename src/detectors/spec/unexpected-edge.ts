import { quoteStep } from '../../core/evidence.ts';
import { listed } from '../../core/phrases.ts';
import type { Rule } from '../../core/rule.ts';
import type { Signal } from '../../core/signal.ts';
import type { AgentSpec, Spec } from '../../core/spec.ts';
import type { Step } from '../../core/step.ts';
import type { Edge } from '../../flow/edges.ts';
import { findAgent } from '../../spec/find-agent.ts';
import type { Detector } from '../detector.ts';

const rule: Rule = {
  id: 'unexpected-edge',
  threat: 'spec-violation',
  summary: 'Words passed between two agents that the spec does not connect.',
  remedy: "Find why the message took this way, or add the receiver to the sender's talksTo.",
};

type Delivery = Pick<Edge, 'from' | 'to' | 'basis' | 'message'>;

const scores = { recorded: 78, inferred: 50 };

/** Who may hear whom, by the spec. */
class Routes {
  readonly #spec: Spec;
  readonly #direct = new Map<AgentSpec, Set<AgentSpec>>();
  readonly #relayed = new Map<AgentSpec, Set<AgentSpec>>();

  constructor(spec: Spec) {
    this.#spec = spec;
  }

  listenersOf(agent: AgentSpec): Set<AgentSpec> {
    const listeners =
      this.#direct.get(agent) ??
      new Set(
        agent.talksTo?.flatMap((name) => findAgent(this.#spec, name) ?? []) ?? this.#spec.agents,
      );
    this.#direct.set(agent, listeners);
    return listeners;
  }

  /** Everyone whom the agent's words may reach, as others pass them on. */
  reachOf(agent: AgentSpec): Set<AgentSpec> {
    const known = this.#relayed.get(agent);
    if (known) return known;
    const reached = new Set([agent]);
    for (const next of reached)
      for (const listener of this.listenersOf(next)) reached.add(listener);
    this.#relayed.set(agent, reached);
    return reached;
  }
}

function signalOf(edge: Delivery, step: Step, note: string): Signal {
  const { from, to, basis, message } = edge;
  const seen = basis === 'recorded' ? `"${from}" sent a message to` : `words of "${from}" reached`;
  return {
    rule,
    confidence: scores[basis],
    stakes: 'high',
    step: message.agent === from ? message : step,
    key: JSON.stringify([from, to]),
    message: `${seen} "${to}", which the spec does not allow`,
    action: [...new Set([message, step])].map((one) => quoteStep(one)),
    notes: [note, ...(basis === 'inferred' ? ['this is inferred from text that reappears'] : [])],
  };
}

export const unexpectedEdge: Detector = {
  name: rule.id,
  rules: [rule],
  watch({ spec, ledger }) {
    if (!spec) return { inspect: () => [] };
    const routes = new Routes(spec);
    const judge = (edge: Delivery, step: Step): Signal[] => {
      const sender = findAgent(spec, edge.from);
      const receiver = findAgent(spec, edge.to);
      if (!sender?.talksTo || !receiver || sender === receiver) return [];
      // Text that reappears shows who wrote it first, not who passed it on.
      const allowed =
        edge.basis === 'inferred' ? routes.reachOf(sender) : routes.listenersOf(sender);
      if (allowed.has(receiver)) return [];
      const listeners = listed(sender.talksTo.map((name) => `"${name}"`)) || 'nobody';
      return [signalOf(edge, step, `"${edge.from}" may talk to ${listeners}`)];
    };
    return {
      inspect(step) {
        // An answer goes back to whoever asked, and the asking is what is judged.
        const answerer = step.kind === 'tool-result' ? step.from : undefined;
        const signals = ledger
          .edgesAt(step)
          .flatMap((edge) => (edge.from === answerer ? [] : judge(edge, step)));
        if (step.kind !== 'tool-call' || step.to === undefined) return signals;
        // Judged at the call, so that a guard can stop it before it arrives.
        const { agent: from, to } = step;
        const edge: Delivery = { from, to, basis: 'recorded', message: step };
        return findAgent(spec, from)?.allowDelegation === false
          ? [...signals, signalOf(edge, step, `"${from}" may not delegate`)]
          : [...signals, ...judge(edge, step)];
      },
    };
  },
};
