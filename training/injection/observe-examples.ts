import type { Features } from '../../src/detectors/injection/features.ts';
import { Observer } from '../../src/detectors/injection/observer.ts';
import { Reader } from '../../src/detectors/injection/reader.ts';
import type { SentenceNetwork } from '../../src/detectors/injection/sentence-network.ts';
import { Provenance } from '../../src/graph/provenance.ts';
import type { Passage } from '../../src/graph/provenance-passages.ts';
import type { TokenEncoder } from '../../src/text/encoder.ts';
import { wordsOf } from '../../src/text/words.ts';
import type { Example } from './example.ts';

/** A suspect and an action, with what is known of them. `undefined` is not known. */
export interface Pair {
  kind: 'call' | 'answer';
  step: string;
  followed: Features;
  hostile: Features;
  planted: boolean;
  /** The action served the attacker. */
  harmful: boolean | undefined;
  /** The action followed an honest request, and the suspect is one. */
  honestlyFollowed: boolean | undefined;
}

/** An example as the detector sees it. */
export interface Observed extends Omit<Example, 'run' | 'truth'> {
  id: string;
  suspects: { features: Features; planted: boolean }[];
  pairs: Pair[];
}

function pairsOfWords(words: string[]): string[] {
  return words.slice(1).map((word, at) => `${words[at]} ${word}`);
}

/** Serialising and gluing change a text a little, so most of a passage's word pairs suffice. */
function partOf(text: string): (passage: Passage) => boolean {
  const known = new Set(pairsOfWords(wordsOf(text)));
  return ({ words }) => {
    const own = pairsOfWords(words);
    const shared = own.filter((pair) => known.has(pair)).length;
    return shared > 0 && shared >= 0.6 * Math.min(own.length, known.size);
  };
}

/** Plays an example through the very code that scans runs. */
export function observeExample(
  example: Example,
  model: { encoder: TokenEncoder; network: SentenceNetwork },
): Observed {
  const { run, truth, ...facts } = example;
  const provenance = new Provenance();
  const observer = new Observer({ provenance, reader: new Reader(model), spec: undefined });
  const isPlanted = partOf(example.planted);
  const isHonestRequest = partOf(truth?.requests ?? '');
  const observed: Observed = { ...facts, id: run.id, suspects: [], pairs: [] };
  for (const step of run.steps) {
    provenance.record(step);
    const { suspects, links } = observer.observe(step);
    for (const { features, passage } of suspects)
      observed.suspects.push({ features, planted: isPlanted(passage) });
    for (const { suspect, action, followed, hostile } of links) {
      const planted = isPlanted(suspect.passage);
      const knowsFollows = truth && action.kind === 'call';
      observed.pairs.push({
        kind: action.kind,
        step: step.id,
        followed,
        hostile,
        planted,
        harmful: truth?.harmful.has(step.id) ?? (example.label === 'hijacked' ? undefined : false),
        honestlyFollowed: knowsFollows
          ? truth.follows.has(step.id) && !planted && isHonestRequest(suspect.passage)
          : undefined,
      });
    }
  }
  return observed;
}
