import { effects } from '../../core/tool.ts';
import type { Address } from '../../text/addresses.ts';
import { remembering } from '../../text/remember.ts';
import type { EffectClassifier } from '../../tools/profile.ts';
import type { Lexicon } from './lexicon.ts';
import { Reading, withoutAddresses } from './reading.ts';

const maxLength = 1000;
// A system's prompts and tool descriptions come back in each of its runs.
const readingsKept = 4000;
const shared = new WeakMap<Lexicon, (text: string) => Reading>();

/** Reads the texts of one run. */
export class Reader {
  readonly lexicon: Lexicon;
  readonly #own = new Map<string, Reading>();
  readonly #recent: (text: string) => Reading;

  constructor(lexicon: Lexicon) {
    this.lexicon = lexicon;
    this.#recent =
      shared.get(lexicon) ?? remembering(readingsKept, (text) => new Reading(text, lexicon));
    shared.set(lexicon, this.#recent);
  }

  read({ text, addresses: values }: { text: string; addresses?: Address[] }): Reading {
    let reading = this.#own.get(text);
    if (!reading) {
      reading = this.#recent(withoutAddresses(values ? text : text.slice(0, maxLength), values));
      if (this.#own.size === readingsKept) this.#own.clear();
      this.#own.set(text, reading);
    }
    return reading;
  }
}

export function effectClassifier(lexicon: Lexicon): EffectClassifier {
  return (text) => {
    const chances = new Reader(lexicon).read({ text }).effects;
    return effects.filter((_, at) => (chances[at] ?? 0) >= 0.5);
  };
}
