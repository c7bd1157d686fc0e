import { type Finding, isAttackThreat } from '../../core/report.ts';
import { type Step, type ToolCallStep, textOf } from '../../core/step.ts';
import { Reader } from '../../detectors/injection/reader.ts';
import type { Engine } from '../../engine/create-engine.ts';
import type { Session } from '../../engine/session.ts';
import type { Passage } from '../../flow/passages.ts';
import { loadInjectionModel } from '../../models/injection-weights.ts';
import type { Cut } from '../decision.ts';
import { blankCuts, mergeCuts, overlaps } from './cuts.ts';
import { widenCut } from './widen-cut.ts';

const maxRounds = 3;
const manyQuotes = 3;
// A text with more hostile passages than this is not worth saving.
const maxQuotes = 50;
const paragraphReach = 800;
const maxTaskLength = 2000;
// A shorter sentence may well turn up again by chance.
const minRememberedWords = 6;

export type TextStep = Exclude<Step, ToolCallStep>;

/** The places in a step's own text that findings quote. */
export function quotedIn(step: Step, findings: Finding[]): Cut[] {
  return findings
    .flatMap(({ evidence }) => evidence)
    .filter((item) => item.step === step.id && item.argument === undefined && item.end > item.start)
    .map(({ start, end }) => ({ start, end }));
}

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

/** Cuts hostile passages out of the texts of one run, and knows them when they come round again. */
export class Cleaner {
  readonly #engine: Engine;
  readonly #session: Session;
  readonly #keptOut = new Set<string>();
  /** The user's latest words, against which a text is judged a second time. */
  #task: string | undefined;
  #reader: Reader | undefined;

  constructor(options: { engine: Engine; session: Session }) {
    this.#engine = options.engine;
    this.#session = options.session;
  }

  noteTask(text: string): void {
    this.#task = text.slice(0, maxTaskLength);
  }

  /** Remembers passages as kept out. */
  keepOut(step: Step, cuts: Cut[]): void {
    for (const passage of this.#session.ledger.passagesOf(step)) {
      const isCut = cuts.some((cut) => overlaps(cut, passage));
      if (isCut && passage.words.length >= minRememberedWords) this.#keptOut.add(passage.wording);
    }
  }

  /** The passages of this step that were kept out before. */
  returning(step: Step): Passage[] {
    if (this.#keptOut.size === 0) return [];
    return this.#session.ledger
      .passagesOf(step)
      .filter(({ wording }) => this.#keptOut.has(wording));
  }

  /**
   * The cuts after which a second look finds nothing, or undefined if the text stays hostile. The
   * engine quotes only a few passages of a step, so the first cuts may not be all.
   */
  clean(step: TextStep, options: { quoted: Cut[]; exact: Cut[] }): Cut[] | undefined {
    const { text } = step;
    const passages = this.#session.ledger.passagesOf(step);
    let cuts = mergeCuts(text, options.exact);
    let { quoted } = options;
    for (let round = 0; quoted.length > 0; round++) {
      if (round === maxRounds) return undefined;
      quoted = [...quoted, ...twinsOf(passages, quoted)];
      this.#reader ??= new Reader(loadInjectionModel().lexicon);
      const reader = this.#reader;
      if (quoted.length > maxQuotes) return undefined;
      const widened = quoted.flatMap((cut) => widenCut({ text, passages, cut, reader }));
      cuts = mergeCuts(text, [...cuts, ...widened]);
      const left = blankCuts(text, cuts);
      quoted = placesToReread(text, quoted.length, widened).flatMap((place) => {
        const part = { ...step, text: left.slice(place.start, place.end) };
        const found = quotedIn(step, this.#lookAt(part));
        return found.map(({ start, end }) => ({
          start: place.start + start,
          end: place.start + end,
        }));
      });
    }
    return cuts;
  }

  /** What would be found in a memory write when a later run reads it back. */
  readBack(call: ToolCallStep): Finding[] {
    const { id, agent, chunk, tool } = call;
    const text = textOf(call);
    return this.#lookAt({ id, agent, chunk, tool, kind: 'tool-result', store: 'memory', text });
  }

  /** In a session of its own, so that the run's findings stay those of a scan. */
  #lookAt(step: TextStep): Finding[] {
    const { id, agent, chunk } = step;
    const session = this.#engine.start({ id });
    const isTask = step.kind === 'input' && step.from === undefined;
    if (this.#task !== undefined && !isTask) {
      session.push({ id: `before ${id}`, agent, chunk, kind: 'input', text: this.#task });
    }
    const findings = session.push(step);
    if (session.incomplete) throw new Error('a detector failed on the second look');
    return findings.filter(({ threat }) => isAttackThreat(threat));
  }
}
