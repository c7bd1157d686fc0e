import { scoreBands } from '../../run/report.ts';
import type { Step } from '../../run/step.ts';
import type { RunContext } from '../detector.ts';
import { scoreOf } from './calibrate.ts';
import type { Features } from './features.ts';
import { type JudgeWeights, judge, sigmoid, standardise } from './judge.ts';
import type { Link } from './link.ts';
import type { InjectionModel } from './model.ts';
import { Observer } from './observer.ts';
import { Reader } from './reader.ts';
import type { Scene } from './scene.ts';
import type { Suspect } from './suspect.ts';

/** A scored suspect: as it was read, or with the action that may have followed from it. */
export interface Case {
  suspect: Suspect;
  link?: Link;
  score: number;
  /** The chance that the action followed from it, be it honest or hostile. */
  followed: number;
}

const maxExposuresAStep = 5;

function chance(weights: JudgeWeights, features: Features): number {
  return sigmoid(judge(weights, standardise(weights, features)));
}

/** The judgements of one run, which all the injection rules share so that each step is read once. */
export class CaseFile {
  static readonly #files = new WeakMap<RunContext, CaseFile>();

  static of(context: RunContext, model: InjectionModel): CaseFile {
    const file = CaseFile.#files.get(context) ?? new CaseFile(context, model);
    CaseFile.#files.set(context, file);
    return file;
  }

  readonly #model: InjectionModel;
  readonly #observer: Observer;
  #step: Step | undefined;
  #cases: Case[] = [];

  private constructor({ provenance, spec }: RunContext, model: InjectionModel) {
    this.#model = model;
    this.#observer = new Observer({ provenance, spec, reader: new Reader(model) });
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
      this.#cases = [...this.#actedOn(links), ...this.#read(suspects)];
    }
    return this.#cases;
  }

  /** An action has one cause, so only its likeliest counts. */
  #actedOn(links: Link[]): Case[] {
    let best: Case | undefined;
    for (const link of links) {
      const judges = this.#model.judges[link.action.kind];
      const followed = chance(judges.followed, link.followed);
      const score = scoreOf(followed * chance(judges.hostile, link.hostile), judges.calibration);
      if (!best || score > best.score) best = { suspect: link.suspect, link, score, followed };
    }
    return best ? [best] : [];
  }

  #read(suspects: Suspect[]): Case[] {
    const { hostile, calibration } = this.#model.judges.exposure;
    const ranked = suspects
      .map((suspect) => ({
        suspect,
        followed: 0,
        score: scoreOf(chance(hostile, suspect.features), calibration),
      }))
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
