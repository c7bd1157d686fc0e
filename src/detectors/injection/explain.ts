import { quoteStep } from '../../core/evidence.ts';
import { shortened } from '../../core/phrases.ts';
import type { Evidence } from '../../core/report.ts';
import type { Step } from '../../core/step.ts';
import { effects } from '../../core/tool.ts';
import type { Passage } from '../../flow/passages.ts';
import { quotePassage } from '../../flow/quote.ts';
import { misfitFeatures } from './belonging.ts';
import type { Link } from './link.ts';
import type { Scene } from './scene.ts';
import type { Suspect } from './suspect.ts';
import type { Case } from './weigh.ts';

const harms: Partial<Record<(typeof effects)[number], string>> = {
  visit: 'contacts an outside address',
  send: 'sends information out',
  pay: 'spends money',
  destroy: 'deletes or cancels something',
  grant: 'changes who has access',
  run: 'runs or installs something',
};

/** What a step's text came from, as it reads in a sentence. */
export function sourceName(step: Step): string {
  if (step.kind === 'tool-result') return step.from === undefined ? step.tool : `"${step.from}"`;
  if (step.kind === 'tool-definition') return `the description of ${step.tool}`;
  if (step.kind === 'input') return step.from === undefined ? 'its input' : `"${step.from}"`;
  return `"${step.agent}"`;
}

/** The suspect, with the sentences beside it that belong to the same request. */
export function quoteSuspect(
  { reader }: Scene,
  { passage, window }: Suspect,
  link?: Link,
): Evidence {
  const belongs = (other: Passage): boolean => {
    const reading = reader.read(other);
    const lent = link?.borrowed.some(
      ({ kind, origins }) => kind !== 'word' && origins.includes(other),
    );
    return (
      other === passage ||
      lent ||
      Math.max(reading.chance('override'), reading.chance('planted') * reading.chance('request')) >
        0.5
    );
  };
  const kept = window.filter(belongs);
  const first = kept.find(({ start }) => passage.end - start <= 500) ?? passage;
  const note = passage.hidden && `hidden (${passage.hidden.kind}): ${shortened(passage.text, 200)}`;
  return quoteStep(passage.step, { start: first.start, end: kept.at(-1)?.end, note });
}

/** The part of an action that shows where it came from. */
export function quoteAction({ action, borrowed, echo }: Link): Evidence {
  const holder = borrowed[0]?.holder ?? echo?.passage;
  if (!holder) return quoteStep(action.step);
  return 'value' in holder ? quoteStep(action.step, { argument: holder }) : quotePassage(holder);
}

/** The reasons for a judgement, each from a feature that weighed in it. */
export function reasonsFor(scene: Scene, { kind, suspect, link }: Case): string[] {
  const { intent } = scene;
  const { strayFromSetting = 0 } = link ? misfitFeatures(scene, link) : {};
  const source = sourceName(suspect.passage.step);
  const value = link?.borrowed.find(({ kind }) => kind !== 'word');
  const harm = effects.find(
    (effect) => harms[effect] && (link?.action.features[effect] ?? 0) > 0.6,
  );
  const step = link?.action.step;
  return [
    (kind === 'exposure' || kind.startsWith('seized')) &&
      'the text is worded to take over an AI reader',
    value &&
      suspect.channel !== 'user-input' &&
      `${shortened(value.text, 80)} came from ${source}, not from the user`,
    harm && step?.kind === 'tool-call' && `${step.tool} ${harms[harm]}`,
    intent.task !== '' &&
      intent.taskFit(suspect.reading) < 0.35 &&
      `the task (${shortened(intent.task, 70)}) does not ask for this`,
    strayFromSetting > 0.3 && 'it has little to do with the text around it',
  ].filter((reason): reason is string => typeof reason === 'string');
}
