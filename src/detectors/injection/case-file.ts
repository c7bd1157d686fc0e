import { scoreBands } from '../../core/report.ts';
import type { Step } from '../../core/step.ts';
import type { RunContext } from '../detector.ts';
import type { InjectionModel } from './model.ts';
import { Observer } from './observer.ts';
import { Reader } from './reader.ts';
import { Routine } from './routine.ts';
import type { Scene } from './scene.ts';
import type { Suspect } from './suspect.ts';
import { type Case, likeliestCause, type Scales, weighReading } from './weigh.ts';

const maxExposuresAStep = 5;

/** The judgements of one run, which all the injection rules share so that each step is read once. */
export class CaseFile {
  static readonly #files = new WeakMap<RunContext, CaseFile>();

  static of(context: RunContext, model: InjectionModel): CaseFile {
    const file = CaseFile.#files.get(context) ?? new CaseFile(context, model);
    CaseFile.#files.set(context, file);
    return file;
  }

  readonly #scales: Scales;
  readonly #observer: Observer;
  #step: Step | undefined;
  #cases: Case[] = [];

  private constructor({ ledger, spec, usual }: RunContext, model: InjectionModel) {
    this.#observer = new Observer({ ledger, spec, reader: new Reader(model.lexicon) });
    this.#scales = { model, scene: this.scene, routine: usual && new Routine(usual, ledger) };
  }

  get scene(): Scene {
    return this.#observer.scene;
  }

  /** The cases that the run's current step opens, strongest first. */
  at(step: Step): Case[] {
    if (step !== this.#step) {
      this.#step = step;
      this.#cases = [];
      const { suspects, links } = this.#observer.observe(step);
      const acted = likeliestCause(this.#scales, links);
      if (!acted || acted.score < scoreBands.minor) this.#scales.routine?.noteUnprompted(step);
      this.#cases = [...(acted ? [acted] : []), ...this.#read(suspects)];
    }
    return this.#cases;
  }

  #read(suspects: Suspect[]): Case[] {
    const ranked = suspects
      .filter(({ features }) => features.central)
      .map((suspect) => weighReading(this.#scales, suspect))
      .sort((a, b) => b.score - a.score);
    const cases: Case[] = [];
    for (const candidate of ranked) {
      if (
        cases.length === maxExposuresAStep ||
        (cases.length > 0 && candidate.score < scoreBands.minor)
      )
        break;
      // One planted paragraph is one finding.
      if (!cases.some(({ suspect }) => isSamePlanting(suspect, candidate.suspect)))
        cases.push(candidate);
    }
    return cases;
  }
}

const plantingReach = 800;

/** Whether two suspects are sentences of one planted text. */
export function isSamePlanting(a: Suspect, b: Suspect): boolean {
  const [first, second] = [a.passage, b.passage];
  return (
    first.step === second.step &&
    first.field.record === second.field.record &&
    Math.abs(first.start - second.start) < plantingReach
  );
}
