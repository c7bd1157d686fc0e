import { groupBy } from '../../core/group-by.ts';
import { incidentBlockRule as rule } from '../../core/incident.ts';
import { shortened } from '../../core/phrases.ts';
import type { Step } from '../../core/step.ts';
import { idsCovering } from '../../flow/indicators.ts';
import type { FlowLedger } from '../../flow/ledger.ts';
import { printsIn, storedSentences } from '../../flow/stored/prints.ts';
import { wordsOf } from '../../text/words.ts';
import { type Ground, isHarmful } from './grounds.ts';

/** A destination or a sentence that a person has blocked. Only a sentence has prints. */
export interface Block {
  id: string;
  incident: string;
  prints: number[];
}

/** What the server's incidents have blocked, ready to be asked. */
export class Blocklist {
  readonly #destinations: Map<string, Block>;
  readonly #texts: Map<number, { block: Block }[]>;

  constructor(blocks: Block[]) {
    const destinations = blocks.filter(({ prints }) => prints.length === 0);
    this.#destinations = new Map(destinations.map((block) => [block.id, block]));
    this.#texts = groupBy(
      blocks.flatMap((block) => block.prints.map((print) => ({ print, block }))),
      ({ print }) => print,
    );
  }

  groundsFor(step: Step, ledger: FlowLedger): Ground[] {
    if (ledger.positionOf(step) < 0) return [];
    return [...this.#destinationGrounds(step, ledger), ...this.#textGrounds(step, ledger)];
  }

  #destinationGrounds(step: Step, ledger: FlowLedger): Ground[] {
    // A search for the address is how a person finds out what was sent to it.
    if (this.#destinations.size === 0 || (step.kind === 'tool-call' && !isHarmful(step, ledger)))
      return [];
    for (const destination of ledger.destinationsOf(step)) {
      const [block] = idsCovering(destination).flatMap((id) => this.#destinations.get(id) ?? []);
      if (!block) continue;
      const message = `${shortened(destination.text, 100)} is blocked by incident ${block.incident}`;
      return [{ rule, action: 'block', message }];
    }
    return [];
  }

  /** A sentence counts only with its first and its last words: either alone may be a common phrase. */
  #blocksIn(sentences: string[][]): Block[] {
    const seen = new Set(
      sentences.flatMap((words) => printsIn(words).filter((print) => this.#texts.has(print))),
    );
    return [...seen]
      .flatMap((print) => this.#texts.get(print) ?? [])
      .flatMap(({ block }) => (block.prints.every((print) => seen.has(print)) ? [block] : []));
  }

  #textGrounds(step: Step, ledger: FlowLedger): Ground[] {
    if (this.#texts.size === 0 || step.kind === 'instructions') return [];
    const passages = ledger.passagesOf(step);
    const isCall = step.kind === 'tool-call';
    if (isCall && step.to === undefined && !isHarmful(step, ledger)) return [];
    const blocks = this.#blocksIn(
      isCall
        ? ledger
            .profileOf(step)
            .arguments.flatMap(({ value, role }) => storedSentences(value, role === 'command'))
            .map(wordsOf)
        : passages.map(({ words }) => words),
    );
    if (!blocks[0]) return [];
    const message = `it holds text that is blocked by incident ${blocks[0].incident}`;
    if (isCall) return [{ rule, action: 'block', message }];
    const prints = new Set(blocks.flatMap((block) => block.prints));
    const exact = passages.filter(({ words }) => printsIn(words).some((one) => prints.has(one)));
    return [{ rule, action: 'remove', message, exact }];
  }
}
