import type { Step } from '../core/step.ts';
import { firstThatFit, opening, sizeOf } from './excerpts.ts';
import type { Excerpt, RunText } from './run-text.ts';

const maxOverlap = 1000;
const callLength = 200;

/** Packs whole steps, and cuts one that is too long into pieces that overlap. */
function pack(wholes: Excerpt[], room: number): Excerpt[][] {
  const overlap = Math.min(maxOverlap, Math.floor(room / 5));
  let window: Excerpt[] = [];
  const windows = [window];
  let left = room;
  const turnPage = (): void => {
    window = [];
    windows.push(window);
    left = room;
  };
  for (const whole of wholes) {
    if (sizeOf(whole) > left && left < room / 2) turnPage();
    let rest = whole;
    while (sizeOf(rest) > left) {
      const end = rest.end - (sizeOf(rest) - left);
      window.push({ ...rest, end });
      turnPage();
      rest = { ...rest, start: end - overlap };
    }
    window.push(rest);
    left -= sizeOf(rest);
  }
  return windows;
}

/**
 * All the text of the steps, in windows of about `room` characters. Each repeats the task and shows
 * the calls that follow it, so that an order can be seen beside the act that obeyed it.
 */
export function windowsOf(options: {
  text: RunText;
  steps: readonly Step[];
  task: Step | undefined;
  room: number;
}): Excerpt[][] {
  const { text, steps, task, room } = options;
  const wholes = steps.map((step) => text.whole(step));
  const share = Math.floor(room / 8);
  const reminder = task ? [opening(text, task, share)] : [];
  const size = wholes.reduce((sum, whole) => sum + sizeOf(whole), 0);
  if (size <= room - share) return [[...reminder, ...wholes]];

  const calls = steps.filter(({ kind }) => kind === 'tool-call');
  const lastWord = steps.findLast(({ kind }) => kind === 'output');
  const ending = lastWord ? [opening(text, lastWord, share / 2)] : [];
  let next = 0;
  return pack(wholes, room - 3 * share).map((window) => {
    const position = text.positionOf(window.at(-1)?.step as Step);
    while (next < calls.length && text.positionOf(calls[next] as Step) <= position) next++;
    const later = calls
      .slice(next, next + share / 20)
      .map((call) => opening(text, call, callLength));
    return [...reminder, ...window, ...firstThatFit(later, 1.5 * share), ...ending];
  });
}
