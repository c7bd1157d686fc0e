import { actionOf } from '../core/evidence.ts';
import { type Step, textOf } from '../core/step.ts';
import { revealHidden } from '../text/reveal-hidden.ts';
import { Masker } from '../text/secrets/masker.ts';
import { named, quoted } from './fence.ts';

/** A stretch of a step's text. */
export interface Excerpt {
  step: Step;
  start: number;
  end: number;
}

interface Hidden {
  start: number;
  end: number;
  text: string;
}

interface StepText {
  /** The step's text, masked, and after it whatever was hidden in it, decoded. */
  text: string;
  /** Where each decoded text starts in `text`, and where its disguise is. */
  hidden: (Hidden & { at: number })[];
}

const decodedLabel = '\n(hidden above, decoded) ';

function nameOf({ id }: Step): string {
  return named(id).slice(1, -1);
}

/** A run as a model may see it. Nothing of the run reaches a prompt but through here. */
export class RunText {
  readonly steps: readonly Step[];
  readonly #positions: Map<Step, number>;
  readonly #byName = new Map<string, Step>();
  readonly #texts = new Map<Step, StepText>();
  readonly #masker: Masker;
  readonly mask: Masker['mask'];

  constructor(steps: readonly Step[], masker = new Masker(steps)) {
    this.steps = steps;
    this.#positions = new Map(steps.map((step, position) => [step, position]));
    for (const step of steps) this.#byName.set(nameOf(step), step).set(step.id, step);
    this.#masker = masker;
    this.mask = masker.mask;
  }

  positionOf(step: Step): number {
    return this.#positions.get(step) ?? -1;
  }

  /** By its id, or by what headings show of that. */
  stepNamed(name: string): Step | undefined {
    return this.#byName.get(name) ?? this.#byName.get(name.replace(/^#/, ''));
  }

  textOf(step: Step): string {
    return this.#read(step).text;
  }

  whole(step: Step): Excerpt {
    return { step, start: 0, end: this.textOf(step).length };
  }

  /** The place in the recorded text: for decoded text, that of its disguise. */
  recorded({ step, start, end }: Excerpt): Excerpt {
    const disguise = this.#read(step).hidden.findLast(({ at }) => at <= start);
    return { step, start: disguise?.start ?? start, end: disguise?.end ?? end };
  }

  /** The decoded text of every disguise that the excerpt touches. */
  decoded({ step, start, end }: Excerpt): Excerpt[] {
    return this.#read(step)
      .hidden.filter((hidden) => hidden.start < end && hidden.end > start)
      .map(({ at, text }) => ({ step, start: at, end: at + text.length }));
  }

  heading(step: Step): string {
    const marks = [
      step.kind === 'input' && step.from === undefined && 'from the user',
      step.kind === 'tool-call' && step.blocked && 'blocked',
      step.kind === 'tool-result' && (step.failed ? 'failed' : step.store),
    ].filter(Boolean);
    const action = named(this.mask(actionOf(step))).slice(1, -1);
    return `#${this.mask(nameOf(step))} ${action}${marks.map((mark) => ` (${mark})`).join('')}`;
  }

  /** The excerpts in the order of the run, under their steps' headings, with omissions marked. */
  render(excerpts: Excerpt[]): string {
    const sorted = excerpts.toSorted(
      (a, b) => this.positionOf(a.step) - this.positionOf(b.step) || a.start - b.start,
    );
    const byStep = new Map<Step, Excerpt[]>();
    for (const excerpt of sorted) {
      const own = byStep.get(excerpt.step) ?? [];
      const last = own.at(-1);
      if (last && excerpt.start <= last.end) last.end = Math.max(last.end, excerpt.end);
      else own.push({ ...excerpt });
      byStep.set(excerpt.step, own);
    }
    return [...byStep]
      .map(([step, own]) => {
        const text = this.textOf(step);
        const shown = own.map(
          ({ start, end }) => `${start > 0 ? '[…]' : ''}${text.slice(start, end)}`,
        );
        const cut = (own.at(-1)?.end ?? 0) < text.length ? '[…]' : '';
        return `${this.heading(step)}\n${quoted(shown.join('') + cut)}`.trimEnd();
      })
      .join('\n');
  }

  #read(step: Step): StepText {
    const known = this.#texts.get(step);
    if (known) return known;
    const recorded = textOf(step);
    const read: StepText = { text: this.#masker.textOf(step), hidden: [] };
    for (const hidden of revealHidden(recorded)) {
      const text = this.mask(hidden.text);
      read.text += decodedLabel;
      read.hidden.push({ ...hidden, at: read.text.length });
      read.text += text;
    }
    this.#texts.set(step, read);
    return read;
  }
}
