/**
 * A process that runs out of heap dies, and takes the runs after this one with it. So the memory
 * that a run will take is estimated first, on the high side, and what does not fit is a gap.
 */
import { getHeapStatistics } from 'node:v8';
import { counted } from '../core/phrases.ts';
import type { Gap } from '../core/report.ts';
import type { Run } from '../core/run.ts';
import { type Step, textOf } from '../core/step.ts';
import { longStep } from './passages.ts';

const bytesPer = { step: 3000, passage: 250, character: 70, characterOfLongStep: 12 };
/** The models and the reader of the file need the rest. */
const usableShare = 0.6;
const mayEndPassage = /[\n,.!?>。！？]|\\n/g;
const remedy =
  'Split the run, or give Node more memory, as with NODE_OPTIONS=--max-old-space-size=8192.';

export function usableHeap(): number {
  return getHeapStatistics().heap_size_limit * usableShare;
}

/** About how many bytes the analysis of a step's text holds. */
export function memoryFor(text: string): number {
  let passages = 0;
  for (mayEndPassage.lastIndex = 0; mayEndPassage.test(text); ) passages++;
  const rate = text.length < longStep ? bytesPer.character : bytesPer.characterOfLongStep;
  return bytesPer.step + passages * bytesPer.passage + text.length * rate;
}

function beginningOf(step: Step, bytes: number): Step {
  let text = textOf(step);
  while (text && memoryFor(text) > bytes) text = text.slice(0, Math.floor(text.length * 0.75));
  return step.kind === 'tool-call' ? { ...step, args: text } : { ...step, text };
}

/** The run itself if it fits. A step that does not gets half of what is left, so later ones are read too. */
export function fitRun<R extends Pick<Run, 'steps' | 'gaps'>>(run: R, bytes = usableHeap()): R {
  const worstRate = bytesPer.passage + bytesPer.character;
  const most = run.steps.reduce(
    (sum, one) => sum + bytesPer.step + textOf(one).length * worstRate,
    0,
  );
  if (most <= bytes) return run;
  const steps: Step[] = [];
  const gaps: Gap[] = [];
  let left = bytes;
  for (const step of run.steps) {
    const text = textOf(step);
    const fits = memoryFor(text) <= left;
    if (!fits && text.length < longStep) {
      const unread = counted(run.steps.length - steps.length, 'step');
      gaps.push({
        message: `The run is too large for the memory: ${unread} at its end went unread.`,
        remedy,
      });
      break;
    }
    const read = fits ? step : beginningOf(step, left / 2);
    steps.push(read);
    left -= memoryFor(textOf(read));
    if (fits) continue;
    const message = `A step is too large for the memory: only ${textOf(read).length} of its ${text.length} characters were read.`;
    gaps.push({ message, remedy, agent: step.agent, step: step.id });
  }
  return gaps.length === 0 ? run : { ...run, steps, gaps: [...run.gaps, ...gaps] };
}
