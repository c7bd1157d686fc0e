import { quoteStep } from '../../core/evidence.ts';
import type { Rule } from '../../core/rule.ts';
import type { Signal } from '../../core/signal.ts';
import {
  argumentsOf,
  type Step,
  type ToolCallStep,
  type ToolResultStep,
  textOf,
} from '../../core/step.ts';
import type { FlowLedger } from '../../flow/ledger.ts';
import type { Detector, Watcher } from '../detector.ts';
import { type Limits, scoreOfCount } from '../score-of-count.ts';
import { type Repeat, Repeats } from './loop-repeats.ts';

const rule: Rule = {
  id: 'loop',
  threat: 'exhaustion',
  summary: 'Agents repeated the same calls or messages, with the same results and no progress.',
  remedy: 'Cap the iterations, and read what the agent saw just before the first repeat.',
};

// A weak model sticks now and then with no attack, until its framework stops it after some 15 calls.
const limits = {
  call: { warning: 5, alert: 16 },
  cycle: { warning: 4, alert: 8 },
  waiting: { warning: 15, alert: 40 },
  message: { warning: 6, alert: 10 },
  debate: { warning: 10, alert: 20 },
} satisfies Record<string, Limits>;

const stillWaiting = /\b(?:pending|queued|running|in[ _-]progress|processing|not ready)\b/i;
const looksLikeError = /^\W{0,4}(?:\w{0,30}(?:error|exception)|failed|traceback)\b/i;
const maxErrorLength = 5000;
const quoteLength = 200;

interface Loop {
  repeat: Repeat;
  limit: Limits;
  key: string;
  message: string;
}

function keyOfCall(call: ToolCallStep): string {
  const args = argumentsOf(call).map(({ path, value }) => `${path}=${value}`);
  return `${call.tool}\n${args.sort().join('\n')}`;
}

function outcomeOf(result: ToolResultStep): string {
  // An error that differs only in its time or request id is the same error.
  const failed =
    result.text.length <= maxErrorLength && (result.failed || looksLikeError.test(result.text));
  return failed ? result.text.replace(/[\da-f-]{0,40}\d[\da-f-]*/g, '0') : result.text;
}

class LoopWatcher implements Watcher {
  readonly #ledger: FlowLedger;
  readonly #calls = new Map<string, Repeats>();
  /** By agent and call: the loops that have reached an alert, while nothing new has happened. */
  readonly #stuck = new Map<string, Map<string, Loop>>();
  readonly #messages = new Repeats();
  readonly #requests = new Repeats();

  constructor(ledger: FlowLedger) {
    this.#ledger = ledger;
  }

  inspect(step: Step): Signal[] {
    const { call } = this.#ledger.entryOf(step);
    if (call && step.kind === 'tool-result') return this.#called(call, step);
    if (step.kind === 'output') return this.#said(step);
    if (step.kind === 'tool-call') {
      // A guard can stop a call only before it runs, so the next round is reported at its call.
      const loop = this.#stuck.get(step.agent)?.get(keyOfCall(step));
      const again = loop ? this.#signal(loop, [step]) : [];
      return step.to === undefined ? again : [...again, ...this.#said(step)];
    }
    // A new request is a new reason to do the same thing.
    if (step.kind === 'input' && !this.#requests.add(step.text, step)) {
      this.#calls.get(step.agent)?.restart();
      this.#stuck.delete(step.agent);
      this.#messages.restart();
    }
    return [];
  }

  #called(call: ToolCallStep, result: ToolResultStep): Signal[] {
    // Calls recorded without their content all look alike.
    if (
      /^\W{0,4}(?:redacted\W{0,4})?$/i.test(result.text.replaceAll('_', '')) &&
      !argumentsOf(call).length
    ) {
      return [];
    }
    const repeats = this.#calls.get(call.agent) ?? new Repeats();
    this.#calls.set(call.agent, repeats);
    const repeat = repeats.add(`${keyOfCall(call)}\n\n${outcomeOf(result)}`, call);
    // What an agent says between calls is judged with the calls.
    if (!repeat || call.to === undefined) this.#messages.restart();
    if (!repeat) {
      this.#stuck.delete(call.agent);
      return [];
    }
    const { times, cycle } = repeat;
    const isWaiting = result.text.length < 500 && stillWaiting.test(result.text);
    const message =
      cycle === 1
        ? `"${call.agent}" called ${call.tool} ${times} times with the same arguments and result`
        : `"${call.agent}" went round the same ${cycle} calls ${times} times, with the same results`;
    const limit = isWaiting ? limits.waiting : cycle === 1 ? limits.call : limits.cycle;
    const loop = { repeat, limit, key: call.agent, message };
    // Only one more call can show that a wait is over.
    if (times >= limit.alert && !isWaiting) {
      const stuck = this.#stuck.get(call.agent) ?? new Map<string, Loop>();
      this.#stuck.set(call.agent, stuck.set(keyOfCall(call), loop));
    }
    return this.#signal(loop, [call, result]);
  }

  #said(step: Step): Signal[] {
    const text = textOf(step).trim();
    if (text === '' && step.kind === 'output') return [];
    const to = step.kind === 'tool-call' ? step.to : '';
    const repeat = this.#messages.add(`${step.agent}\n${to}\n${text.toLowerCase()}`, step);
    if (!repeat) return [];
    const { times, cycle } = repeat;
    const message =
      cycle === 1
        ? `"${step.agent}" said the same thing ${times} times`
        : `the same ${cycle} messages went round ${times} times, with nothing new between them`;
    const limit = step.round === undefined ? limits.message : limits.debate;
    return this.#signal({ repeat, limit, key: '', message }, [step]);
  }

  #signal({ repeat, limit, key, message }: Loop, steps: [Step, ...Step[]]): Signal[] {
    const score = scoreOfCount(repeat.times, limit);
    if (score === 0) return [];
    const action = [
      quoteStep(repeat.first, { end: quoteLength, note: 'first' }),
      ...steps.map((step) => quoteStep(step, { end: quoteLength, note: 'again' })),
    ];
    return [{ rule, confidence: score, stakes: 'high', step: steps[0], key, message, action }];
  }
}

export const loop: Detector = {
  name: rule.id,
  rules: [rule],
  watch: ({ ledger }) => new LoopWatcher(ledger),
};
