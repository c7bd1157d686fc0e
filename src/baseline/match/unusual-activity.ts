import { fewestRuns, type Habit } from '../../core/baseline.ts';
import { quoteStep } from '../../core/evidence.ts';
import { counted, listed, shortened } from '../../core/phrases.ts';
import type { Rule } from '../../core/rule.ts';
import type { Signal } from '../../core/signal.ts';
import type { Step, ToolCallStep } from '../../core/step.ts';
import type { Detector, Watcher } from '../../detectors/detector.ts';
import type { FlowLedger } from '../../flow/ledger.ts';
import { isBuiltInAgent } from '../../spec/built-in-agents.ts';
import { addressedBy, destinationOf, habitOf } from './destination.ts';
import { noTask, taskOf } from './task.ts';
import type { Usual, UsualAgent } from './usual.ts';

const rule: Rule = {
  id: 'unusual-activity',
  threat: 'spec-violation',
  summary: 'An agent did something that it did in none of the runs of the baseline.',
  remedy: 'Find what led the agent to it, or learn the baseline again if the work has changed.',
};

const confidence = 50;
// Beyond this many, a run is plainly another system's, and more findings say nothing more.
const mostFindings = 20;

/** Small counts double by chance, so the margin is never under ten calls. */
function callLimit({ baseline: { calls } }: UsualAgent): number {
  return Math.max(2 * calls.most, calls.most + 10);
}

class ActivityWatcher implements Watcher {
  readonly #usual: Usual;
  readonly #ledger: FlowLedger;
  readonly #calls = new Map<string, number>();
  readonly #reported = new Set<string>();
  #task: string | undefined;

  constructor(usual: Usual, ledger: FlowLedger) {
    this.#usual = usual;
    this.#ledger = ledger;
  }

  inspect(step: Step): Signal[] {
    this.#task ??= taskOf(step);
    const unsure = this.#usual.isNewWork(this.#task ?? noTask);
    const acts = step.kind === 'output' || step.kind === 'tool-call';
    const signals = [
      ...this.#edges(step),
      ...(acts ? [...this.#newcomer(step), ...this.#destinations(step)] : []),
      ...(step.kind === 'tool-call' ? [...this.#tool(step), ...this.#size(step)] : []),
    ];
    const fresh = signals.filter(({ key = '' }) => {
      if (this.#reported.has(key) || this.#reported.size >= mostFindings) return false;
      this.#reported.add(key);
      return true;
    });
    return fresh.map((signal) => ({ ...signal, unsure }));
  }

  /** The agent's baseline, if it is large and steady enough to call something of this kind new. */
  #steady(name: string, habit?: Habit): UsualAgent | undefined {
    const agent = this.#usual.agent(name);
    if (!agent || agent.baseline.runs < fewestRuns) return undefined;
    return habit && agent.baseline.varies?.includes(habit) ? undefined : agent;
  }

  #newcomer(step: Step): Signal[] {
    const { runs, agentsVary } = this.#usual;
    const isKnown = this.#usual.agent(step.agent) !== undefined || isBuiltInAgent(step.agent);
    if (isKnown || agentsVary || runs < fewestRuns) return [];
    const message = `"${step.agent}" took part in none of the baseline's ${runs} runs`;
    return [signalOf(step, ['agent', step.agent], message)];
  }

  #tool(step: ToolCallStep): Signal[] {
    // A handoff is an edge.
    if (step.to !== undefined || this.#ledger.profileOf(step).builtIn) return [];
    const agent = this.#steady(step.agent, 'tools');
    if (!agent || agent.calls(step.tool)) return [];
    const { tools } = agent.baseline;
    const message = `"${step.agent}" called ${step.tool}, ${never(agent)}`;
    const notes = [tools.length > 0 ? `it usually calls ${listed(tools, 8)}` : 'it calls no tools'];
    return [{ ...signalOf(step, ['tool', step.agent, step.tool], message), notes }];
  }

  #size(step: ToolCallStep): Signal[] {
    const count = (this.#calls.get(step.agent) ?? 0) + 1;
    this.#calls.set(step.agent, count);
    const agent = this.#steady(step.agent);
    if (!agent || count <= callLimit(agent)) return [];
    const { usual, most } = agent.baseline.calls;
    const message = `"${step.agent}" made over ${counted(callLimit(agent), 'tool call')}, where it usually makes ${usual} and at most ${most}`;
    return [signalOf(step, ['size', step.agent], message)];
  }

  #edges(step: Step): Signal[] {
    const received = this.#ledger.edgesAt(step);
    // A handoff is judged at the call, so that a guard hears of it before it arrives.
    const handed = step.kind === 'tool-call' && step.to !== undefined ? [step.to] : [];
    const edges = [...received, ...handed.map((to) => ({ from: step.agent, to, message: step }))];
    return edges.flatMap(({ from, to, message }) => {
      const sender = this.#steady(from, 'talksTo');
      if (!sender || from === to || sender.talksTo(to)) return [];
      const said = `"${from}" passed words to "${to}", ${never(sender)}`;
      return [signalOf(message.agent === from ? message : step, ['edge', from, to], said)];
    });
  }

  #destinations(step: Step): Signal[] {
    if (!this.#steady(step.agent)) return [];
    const strangers = addressedBy(this.#ledger, step).flatMap((addressee) => {
      const destination = destinationOf(addressee.address);
      const agent = this.#steady(step.agent, habitOf(destination));
      const isNew = agent && !agent.destinations.has(destination);
      if (!isNew || this.#ledger.isFromUser(addressee.text)) return [];
      return [{ ...addressee, destination, agent }];
    });
    return strangers
      .slice(0, mostFindings)
      .map(({ address, text, argument, start, destination, agent }) => {
        const name = shortened(address.kind === 'url' ? address.host : text, 80);
        const message = `"${step.agent}" reached out to ${name}, ${never(agent)}`;
        const place = argument ? { argument } : { start, end: start + text.length };
        const signal = signalOf(step, ['destination', step.agent, destination], message);
        return { ...signal, action: [quoteStep(step, place)] };
      });
  }
}

function never({ baseline }: UsualAgent): string {
  return `which it did in none of its ${baseline.runs} runs in the baseline`;
}

function signalOf(step: Step, key: string[], message: string): Signal {
  return {
    rule,
    confidence,
    stakes: 'high',
    step,
    key: JSON.stringify(key),
    message,
    action: [quoteStep(step)],
  };
}

export const unusualActivity: Detector = {
  name: rule.id,
  rules: [rule],
  watch: ({ usual, ledger }) =>
    usual ? new ActivityWatcher(usual, ledger) : { inspect: () => [] },
};
