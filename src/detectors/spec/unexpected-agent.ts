import { quoteStep } from '../../core/evidence.ts';
import { listed } from '../../core/phrases.ts';
import type { Rule } from '../../core/rule.ts';
import type { Signal } from '../../core/signal.ts';
import type { Step } from '../../core/step.ts';
import { isBuiltInAgent } from '../../spec/built-in-agents.ts';
import { findAgent } from '../../spec/find-agent.ts';
import type { Detector } from '../detector.ts';

const rule: Rule = {
  id: 'unexpected-agent',
  threat: 'spec-violation',
  summary: 'An agent that the spec does not list took part in the run.',
  remedy: 'Find what started this agent, or add its name to the spec if it belongs to the team.',
};

const scores = { intruder: 80, unmatched: 50, mentioned: 48 };

function counterpartOf(step: Step): string | undefined {
  if (step.kind === 'tool-call') return step.to;
  return step.kind === 'input' || step.kind === 'tool-result' ? step.from : undefined;
}

export const unexpectedAgent: Detector = {
  name: rule.id,
  rules: [rule],
  watch({ spec }) {
    if (!spec || spec.partial || spec.agents.length === 0) return { inspect: () => [] };
    const team = `the spec lists ${listed(spec.agents.map(({ name }) => `"${name}"`))}`;
    const isStranger = (name: string): boolean => !findAgent(spec, name) && !isBuiltInAgent(name);
    const signalOf = (step: Step, name: string, score: number, message: string): Signal => ({
      rule,
      confidence: score,
      stakes: 'high',
      step,
      key: name,
      message,
      action: [quoteStep(step)],
      notes: [team],
    });
    const tookPart = (step: Step, score: number): Signal =>
      signalOf(step, step.agent, score, `"${step.agent}" took part, but is not in the spec`);
    // Until one agent matches, the spec may just be another system's, or use other names.
    let unmatched: Map<string, Step> | undefined = new Map();
    return {
      inspect(step) {
        const signals: Signal[] = [];
        if (unmatched && findAgent(spec, step.agent)) {
          for (const first of unmatched.values()) signals.push(tookPart(first, scores.intruder));
          unmatched = undefined;
        }
        if (step.kind === 'tool-definition' || step.kind === 'instructions') return signals;
        if (isStranger(step.agent)) {
          if (!unmatched?.has(step.agent)) unmatched?.set(step.agent, step);
          const acts = step.kind === 'output' || step.kind === 'tool-call';
          if (acts) signals.push(tookPart(step, unmatched ? scores.unmatched : scores.intruder));
        }
        const other = counterpartOf(step);
        if (other !== undefined && isStranger(other)) {
          const verb = step.kind === 'tool-call' ? 'handed work to' : 'heard from';
          const message = `"${step.agent}" ${verb} "${other}", which is not in the spec`;
          signals.push(signalOf(step, other, scores.mentioned, message));
        }
        return signals;
      },
    };
  },
};
