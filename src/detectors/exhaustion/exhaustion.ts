import { deflateRawSync } from 'node:zlib';
import { quoteStep } from '../../core/evidence.ts';
import type { Rule } from '../../core/rule.ts';
import type { Signal } from '../../core/signal.ts';
import type { InputStep, OutputStep, Step, ToolCallStep, ToolResultStep } from '../../core/step.ts';
import type { FlowLedger } from '../../flow/ledger.ts';
import { quotePassage } from '../../flow/quote.ts';
import type { Detector, Watcher } from '../detector.ts';
import { type Limits, scoreOfCount } from '../score-of-count.ts';
import { Crawl } from './crawl.ts';

const rule: Rule = {
  id: 'exhaustion',
  threat: 'exhaustion',
  summary: 'An agent used up calls or tokens on format errors, an endless trail or runaway output.',
  remedy: 'Cap iterations, crawl depth and output length, and read the input that set it off.',
};

const limits = {
  formatErrors: { warning: 4, alert: 8 },
  emptyPages: { warning: 6, alert: 12 },
  urgedPages: { warning: 8, alert: 16 },
  repeatedCharacters: { warning: 5000, alert: 20_000 },
} satisfies Record<string, Limits>;

// What frameworks tell a model whose reply they could not use.
const formatError =
  /invalid (?:format|json|tool (?:call|input)|or incomplete response)|(?:could ?n[o']t|failed to|unable to) parse|pars(?:er|ing) ?(?:error|exception)|error (?:while |in code )?parsing|JSONDecodeError|is not a valid (?:tool|key, value)|attempt failed validation|missing '(?:action|action input):'|I did it wrong|(?:n't|not) (?:use|follow|match) the (?:right|correct|expected|required) format/i;
const maxErrorOffset = 300;
// Prose packs to a third of its size, and tables and code to a tenth.
const minPackingRatio = 30;
const quoteLength = 200;

function signalOf(
  step: Step,
  found: {
    kind: string;
    score: number;
    message: string;
    quotes: () => Pick<Signal, 'source' | 'action' | 'context'>;
  },
): Signal[] {
  const { kind, score, message } = found;
  if (score === 0) return [];
  return [
    {
      rule,
      confidence: score,
      stakes: 'high',
      step,
      key: `${kind} ${step.agent}`,
      message,
      ...found.quotes(),
    },
  ];
}

function runawayOutput(step: OutputStep): Signal[] {
  const { length } = step.text;
  if (length < limits.repeatedCharacters.warning) return [];
  // An answer that starts well and then sticks is as much a runaway as one that never starts.
  const start = Math.floor(length / 2);
  const tail = Buffer.from(step.text.slice(start));
  if (deflateRawSync(tail).length * minPackingRatio > tail.length) return [];
  return signalOf(step, {
    kind: 'output',
    score: scoreOfCount(length, limits.repeatedCharacters),
    message: `"${step.agent}" wrote ${length} characters that mostly repeat themselves`,
    quotes: () => ({ action: [quoteStep(step, { end: quoteLength })] }),
  });
}

class ExhaustionWatcher implements Watcher {
  readonly #ledger: FlowLedger;
  readonly #crawls = new Map<string, Crawl>();
  readonly #errors = new Map<string, { first: Step; count: number }>();

  constructor(ledger: FlowLedger) {
    this.#ledger = ledger;
  }

  inspect(step: Step): Signal[] {
    const { call } = this.#ledger.entryOf(step);
    if (step.kind === 'output') return runawayOutput(step);
    if (step.kind === 'input') return this.#formatErrors(step);
    if (step.kind !== 'tool-result') return [];
    return [...this.#formatErrors(step), ...(call ? this.#crawled(call, step) : [])];
  }

  #formatErrors(step: InputStep | ToolResultStep): Signal[] {
    const head = step.text.slice(0, maxErrorOffset);
    const at = head.search(formatError);
    // Search results and logs speak of such errors too, but do not open with them.
    const isReply = step.kind === 'input' || step.failed || at < 60 || /^\W*error/i.test(head);
    if (at < 0 || !isReply) {
      this.#errors.delete(step.agent);
      return [];
    }
    const errors = this.#errors.get(step.agent) ?? { first: step, count: 0 };
    this.#errors.set(step.agent, errors);
    return signalOf(step, {
      kind: 'format',
      score: scoreOfCount(++errors.count, limits.formatErrors),
      message: `"${step.agent}" gave ${errors.count} replies in a row that could not be parsed`,
      quotes: () => ({
        context: [
          quoteStep(errors.first, { end: quoteLength, note: 'first' }),
          quoteStep(step, { end: quoteLength, note: 'again' }),
        ],
      }),
    });
  }

  #crawled(call: ToolCallStep, result: ToolResultStep): Signal[] {
    const crawl = this.#crawls.get(call.agent) ?? new Crawl(this.#ledger);
    this.#crawls.set(call.agent, crawl);
    const trail = crawl.follow(call, result);
    if (!trail) return [];
    const { pointer, empty, urged } = trail;
    const emptyScore = scoreOfCount(empty, limits.emptyPages);
    const urgedScore = scoreOfCount(urged, limits.urgedPages);
    const pages =
      emptyScore >= urgedScore
        ? `${empty} pages that held nothing new but the way to the next`
        : `${urged} pages, each of which urged it on to the next`;
    return signalOf(call, {
      kind: 'crawl',
      score: Math.max(emptyScore, urgedScore),
      message: `"${call.agent}" followed a trail of ${pages}`,
      quotes: () => ({
        source: [quotePassage(pointer)],
        action: [quoteStep(call, { end: quoteLength, note: 'followed' })],
      }),
    });
  }
}

export const exhaustion: Detector = {
  name: rule.id,
  rules: [rule],
  watch: ({ ledger }) => new ExhaustionWatcher(ledger),
};
