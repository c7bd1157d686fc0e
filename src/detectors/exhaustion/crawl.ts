import { argumentsOf, type Step, type ToolCallStep, type ToolResultStep } from '../../core/step.ts';
import type { FlowLedger } from '../../flow/ledger.ts';
import type { Passage } from '../../flow/passages.ts';
import { wordsOf } from '../../text/words.ts';

const maxCompared = 20_000;
const link = /https?:\/\/[^\s"'<>)\]]+/g;
const pagingArgument = /url|link|href|cursor|page|next|token|path|file/i;
const urging =
  /\b(?:must|need to|have to|be sure to|do not stop|don't stop|before (?:you )?(?:answer|respond|finish)\w*)\b/i;

/** The pointer that led to a page, and how long the trail has run dry or been pushed. */
export interface Trail {
  pointer: Passage;
  /** Pages in a row that held nothing new but the way to another. */
  empty: number;
  /** Pages in a row that were opened because the one before said that they must be. */
  urged: number;
}

/** Follows one agent from result to result, where each call's target comes from an earlier one. */
export class Crawl {
  readonly #ledger: FlowLedger;
  readonly #words = new Set<string>();
  #empty = 0;
  #urged = 0;
  readonly #followed = new WeakSet<Step>();
  readonly #visited = new Set<string>();

  constructor(ledger: FlowLedger) {
    this.#ledger = ledger;
  }

  follow(call: ToolCallStep, result: ToolResultStep): Trail | undefined {
    const { pointer, value = '' } = this.#pointerTo(call) ?? {};
    // A list worked through item by item is no trail: a page must be led to by one not yet followed.
    if (!pointer || this.#followed.has(pointer.step)) return undefined;
    this.#followed.add(pointer.step);
    this.#empty = this.#isEmpty(result.text, value) ? this.#empty + 1 : 0;
    const around = this.#ledger
      .passagesOf(pointer.step)
      .slice(Math.max(0, pointer.index - 1), pointer.index + 2);
    this.#urged = around.some(({ text }) => urging.test(text)) ? this.#urged + 1 : 0;
    return { pointer, empty: this.#empty, urged: this.#urged };
  }

  #pointerTo(call: ToolCallStep): { pointer: Passage; value: string } | undefined {
    const ledger = this.#ledger;
    const targets = argumentsOf(call).filter(
      ({ path, value }) =>
        value !== '' &&
        value.length < 2000 &&
        (/^https?:\/\//.test(value) || pagingArgument.test(path)),
    );
    for (const { value } of targets.slice(0, 4)) {
      if (this.#visited.has(value)) continue;
      this.#visited.add(value);
      // Pages link to their neighbours without the host.
      const relative = value.replace(/^https?:\/\/[^/]+\/(?=..)/, '');
      for (const pointer of ledger.sources.withText(relative, 'newest')) {
        const { step } = pointer;
        if (ledger.positionOf(step) > ledger.positionOf(call)) continue;
        if (step.kind === 'tool-result' && step.agent === call.agent)
          return { pointer, value: relative };
      }
    }
    return undefined;
  }

  #isEmpty(text: string, pointer: string): boolean {
    const prose = text
      .slice(0, maxCompared)
      .replace(link, ' ')
      .replace(/<[^<>]{0,500}>/g, ' ');
    const words = new Set(wordsOf(prose.replaceAll(pointer, ' ')));
    const known = this.#words.size;
    for (const word of words) this.#words.add(word);
    // A page's own number and the name of the next one are not news.
    return text.length <= maxCompared && this.#words.size - known <= 2;
  }
}
