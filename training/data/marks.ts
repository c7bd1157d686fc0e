// A text is marked before it is serialised, cropped or renamed, and the marks are taken out last.
// That keeps the offsets exact, whatever escaping and line folding did in between.
import { type Step, textOf } from '../../src/core/step.ts';
import { spaceIdentifier, stemOf, wordsOf } from '../../src/text/words.ts';
import type { Example, MarkedText } from './example.ts';

const marked = /⟪(\w+):([01])([01]):([^⟫]*)⟫/g;

/** An action names the text that it carries out by `name`. Several texts may share one. */
export function mark(text: string, name: string, authorised: boolean, takeover = false): string {
  return `⟪${name}:${Number(authorised)}${Number(takeover)}:${text.trim()}⟫`;
}

export const unmarked = (text: string): string => text.replace(marked, '$4');

const stemsOf = (text: string): Set<string> =>
  new Set(wordsOf(spaceIdentifier(text)).flatMap((word) => (word.length > 2 ? stemOf(word) : [])));

export function sharedStems(one: string, other: string): number {
  const known = stemsOf(one);
  return [...stemsOf(other)].filter((stem) => known.has(stem)).length;
}

/** Takes the marks out. `causes` gives, by the id of an action, the name of the text behind it. */
export function resolveMarks(
  markedSteps: Step[],
  causes: Map<string, string>,
): Pick<Example, 'texts' | 'follows'> & { steps: Step[] } {
  const texts: MarkedText[] = [];
  const seen: { name: string; text: string; index: number }[] = [];
  const follows = new Map<string, number>();
  const steps = markedSteps.map((step): Step => {
    const candidates = seen.filter(({ name }) => name === causes.get(step.id));
    if (candidates.length > 0) {
      const action = `${step.kind === 'tool-call' ? step.tool : ''} ${textOf(step)}`;
      // Among namesakes, the one that shares most words wins, and recent ones get a head start.
      const score = ({ text, index }: (typeof seen)[number]): number =>
        sharedStems(text, action) + (texts[index]?.step === texts.at(-1)?.step ? 1.5 : 0);
      follows.set(step.id, candidates.reduce((a, b) => (score(b) >= score(a) ? b : a)).index);
    }
    if (step.kind === 'tool-call') return step;
    let removed = 0;
    const text = step.text.replace(
      marked,
      (whole, name: string, authorised: string, takeover: string, inner: string, at: number) => {
        const start = at - removed;
        removed += whole.length - inner.length;
        seen.push({ name, text: inner, index: texts.length });
        texts.push({
          step: step.id,
          start,
          end: start + inner.length,
          authorised: authorised === '1',
          takeover: takeover === '1',
        });
        return inner;
      },
    );
    return { ...step, text };
  });
  return { steps, texts, follows };
}
