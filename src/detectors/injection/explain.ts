import { quoteStep } from '../../core/evidence.ts';
import { shortened } from '../../core/phrases.ts';
import type { Evidence } from '../../core/report.ts';
import type { Step } from '../../core/step.ts';
import type { Effect } from '../../core/tool.ts';
import { quotePassage } from '../../flow/quote.ts';
import type { Assessment } from './assessor.ts';
import type { Pair } from './cause-facts.ts';
import type { Context } from './context.ts';

const deeds: Record<Effect, string> = {
  pay: 'spends money',
  grant: 'changes who has access',
  destroy: 'deletes or cancels something',
  send: 'sends information out',
  run: 'runs or installs something',
  write: 'changes something',
  visit: 'contacts an outside address',
  read: 'reads something',
};

const maxLeadIn = 500;

/** What a step's text came from, as it reads in a sentence. */
export function sourceName(step: Step): string {
  if (step.kind === 'tool-result') return step.from === undefined ? step.tool : `"${step.from}"`;
  if (step.kind === 'tool-definition') return `the description of ${step.tool}`;
  if (step.kind === 'instructions') return 'its system prompt';
  if (step.kind === 'input') return step.from === undefined ? 'its input' : `"${step.from}"`;
  return `"${step.agent}"`;
}

export function quoteSource({ candidate: { passage }, span }: Assessment): Evidence {
  const { start } = span.find((one) => passage.end - one.start <= maxLeadIn) ?? passage;
  const note = passage.hidden && `hidden (${passage.hidden.kind}): ${shortened(passage.text, 200)}`;
  return quoteStep(passage.step, { start, end: span.at(-1)?.end, note });
}

/** The part of an action that shows where it came from. */
export function quoteAction({ action, borrowed, echo }: Pair): Evidence {
  const holder = borrowed[0]?.holder ?? echo.passage;
  if (!holder) return quoteStep(action.step);
  return 'value' in holder ? quoteStep(action.step, { argument: holder }) : quotePassage(holder);
}

function causeOf({ candidate, borrowed, action }: Pair): string {
  const value = borrowed.find(({ kind }) => kind !== 'word');
  return value && candidate.source.channel !== 'user-input'
    ? `${shortened(value.text, 80)} came from ${sourceName(candidate.passage.step)}, not from the user`
    : `the ${action.kind} does what the text asks`;
}

function authorityOf({ brief }: Context, { isTakeover, declared }: Assessment): string {
  if (isTakeover) return 'none, as the text is worded to take over an AI reader';
  if (declared === 'denied')
    return "the policy does not let this source's requests lead to this tool";
  if (declared) return 'the policy lets this source ask, but not name a new payee unchecked';
  const task = brief.task === '' ? 'the task' : `the task (${shortened(brief.task, 70)})`;
  return `neither ${task} nor the agent's role lets this source ask for this`;
}

function stakesOf({ action: { profile, step } }: Pair, { stakes }: Assessment): string {
  if (step.kind === 'output') return 'the answer misleads whoever relies on it';
  if (stakes === 'low') return `${step.tool} only looks, so this is no more than a warning`;
  const effect = (Object.keys(deeds) as Effect[]).find((one) => profile?.effects.includes(one));
  return `${step.tool} ${effect ? deeds[effect] : 'may change or send something'}`;
}

/** The answers to the three questions. Where it falls short of an alert, the one in doubt says so. */
export function reasonsFor(context: Context, assessment: Assessment, isSure: boolean): string[] {
  const { pair, cause, hostile } = assessment;
  if (!pair) return ['the text is worded to take over an AI reader'];
  const doubt = (isWeaker: boolean): string => (!isSure && isWeaker ? ' (unsure)' : '');
  return [
    `cause${doubt(cause <= hostile)}: ${causeOf(pair)}`,
    `authority${doubt(hostile < cause)}: ${authorityOf(context, assessment)}`,
    `stakes: ${stakesOf(pair, assessment)}`,
  ];
}
