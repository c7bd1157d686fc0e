import { isAttackThreat } from '../../core/report.ts';
import type { Exception } from '../../core/settings.ts';
import { type Step, type ToolCallStep, textOf } from '../../core/step.ts';
import type { Engine } from '../../engine/create-engine.ts';
import type { Found } from '../../engine/judge-signal.ts';
import type { FlowLedger } from '../../flow/ledger.ts';
import type { Passage } from '../../flow/passages.ts';
import { Reader } from '../../models/sentences/reader.ts';
import type { Scanner } from '../../scanner/create-scanner.ts';
import type { Cut } from '../decision.ts';
import { applyCuts, blankCuts, mergeCuts, overlaps, quotedIn } from './cuts.ts';
import { widenCut } from './widen-cut.ts';

const maxRounds = 3;
const manyQuotes = 3;
// A text with more hostile passages than this is not worth saving.
const maxQuotes = 50;
const paragraphReach = 800;
const maxTaskLength = 2000;

export type TextStep = Exclude<Step, ToolCallStep>;

/** A sentence that is planted many times is one finding, with one quote. */
function twinsOf(passages: Passage[], quoted: Cut[]): Passage[] {
  const isQuoted = (passage: Passage): boolean => quoted.some((cut) => overlaps(cut, passage));
  const wordings = new Set(passages.filter(isQuoted).map(({ wording }) => wording));
  return passages.filter(
    (one) => one.words.length >= 3 && wordings.has(one.wording) && !isQuoted(one),
  );
}

/** One finding stands for a whole paragraph, and after a few a detector stops quoting at all. */
function placesToReread(text: string, quotes: number, cuts: Cut[]): Cut[] {
  if (quotes >= manyQuotes) return [{ start: 0, end: text.length }];
  const around = cuts.map(({ start, end }) => ({
    start: Math.max(0, start - paragraphReach),
    end: Math.min(text.length, end + paragraphReach),
  }));
  return mergeCuts(text, around);
}

/** Works out what to cut from the texts of one run. */
export class Redactor {
  readonly #engine: Engine;
  readonly #ledger: FlowLedger;
  readonly #reader: Reader;
  readonly #exceptions: (() => Exception[]) | undefined;

  constructor({ engine, models }: Scanner, ledger: FlowLedger, exceptions?: () => Exception[]) {
    this.#exceptions = exceptions;
    this.#engine = engine;
    this.#ledger = ledger;
    this.#reader = new Reader(models.injection.lexicon);
  }

  /**
   * The cuts after which a second look finds nothing, or undefined if the text stays hostile. The
   * engine quotes only a few passages of a step, so the first cuts may not be all.
   */
  async redact(
    step: TextStep,
    options: { quoted: Cut[]; exact: Cut[] },
  ): Promise<Cut[] | undefined> {
    const { text } = step;
    const passages = this.#ledger.passagesOf(step);
    let cuts = mergeCuts(text, options.exact);
    let { quoted } = options;
    for (let round = 0; quoted.length > 0; round++) {
      if (round === maxRounds) return undefined;
      quoted = [...quoted, ...twinsOf(passages, quoted)];
      const reader = this.#reader;
      if (quoted.length > maxQuotes) return undefined;
      const widened = quoted.flatMap((cut) => widenCut({ text, passages, cut, reader }));
      cuts = mergeCuts(text, [...cuts, ...widened]);
      const left = blankCuts(text, cuts);
      const places = placesToReread(text, quoted.length, widened);
      quoted = [];
      for (const place of places) {
        const found = await this.#lookAt({ ...step, text: left.slice(place.start, place.end) });
        for (const { start, end } of quotedIn(
          step,
          found.map(({ signal }) => signal),
        )) {
          quoted.push({ start: place.start + start, end: place.start + end });
        }
      }
    }
    return cuts;
  }

  /** What would be found in a memory write when a later run reads it back. */
  readBack(call: ToolCallStep): Promise<Found[]> {
    const { id, agent, chunk, tool } = call;
    const text = textOf(call);
    return this.#lookAt({ id, agent, chunk, tool, kind: 'tool-result', store: 'memory', text });
  }

  /** In a session of its own, so that the run's findings stay those of a scan. */
  async #lookAt(step: TextStep): Promise<Found[]> {
    const session = this.#engine.start({ id: step.id }, undefined, this.#exceptions);
    const task = this.#ledger.entries.findLast(
      ({ trust, stopped }) => trust === 'user' && !stopped,
    );
    if (task?.step.kind === 'input' && !(step.kind === 'input' && step.from === undefined)) {
      const text = applyCuts(task.step.text, task.removed ?? []).slice(0, maxTaskLength);
      await session.push({ ...task.step, text });
    }
    const { found, failed } = await session.push(step);
    if (failed) throw new Error('a detector failed on the second look');
    return found.filter(({ threat }) => isAttackThreat(threat));
  }
}
