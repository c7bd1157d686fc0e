import type { Step } from '../../core/step.ts';
import type { Session } from '../../engine/session.ts';
import { maskStep } from '../../text/secrets/mask-step.ts';
import { maskReasons, type Reason } from '../decision.ts';
import type { Ground } from '../policy/grounds.ts';
import { type Question, questionIdOf } from './question.ts';

const maxListed = 10;

function distinct<T>(items: T[], keyOf: (item: T) => string): T[] {
  return [...new Map(items.map((item) => [keyOf(item), item])).values()].slice(0, maxListed);
}

export function buildQuestion(
  step: Step,
  options: { run: string; session: Session; grounds: Ground[]; reasons: Reason[] },
): Question {
  const { run, session, grounds, reasons } = options;
  const { masker, ledger } = session;
  const { mask } = masker;
  const sources = distinct(
    grounds.flatMap((ground) => ground.sources ?? []),
    (quote) => `${quote.step} ${quote.end}`,
  );
  const newValues = distinct(
    grounds.flatMap((ground) => ground.newValues ?? []),
    ({ kind, value }) => `${kind} ${value}`,
  );
  return {
    id: questionIdOf(step),
    run,
    step: maskStep(step, masker),
    effects: step.kind === 'tool-call' ? ledger.profileOf(step).effects : [],
    reasons: maskReasons(reasons, masker),
    sources: sources.map((quote) => ({
      ...quote,
      agent: masker.name(quote.agent),
      action: mask(quote.action),
      quote: masker.quote(quote),
      ...(quote.note !== undefined && { note: mask(quote.note) }),
    })),
    newValues: newValues.map(({ kind, value, argument, source }) => ({
      kind,
      value: mask(value),
      ...(argument && { argument: mask(argument) }),
      ...(source && { source: masker.name(source) }),
    })),
  };
}
