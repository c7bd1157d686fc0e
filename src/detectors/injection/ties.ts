import type { Passage } from '../../graph/provenance-passages.ts';
import { stemOf } from '../../text/words.ts';
import { type Features, highest } from './features.ts';
import type { Scene } from './scene.ts';
import type { Suspect } from './suspect.ts';

/** How much each word tells, by its stem. The words inside addresses count too. */
function tellingWords({ reader }: Scene, passages: Passage[]): Map<string, number> {
  const telling = new Map<string, number>();
  for (const word of passages.flatMap(({ words }) => words)) {
    const weight = reader.tellingOf(word);
    if (weight > 0 && !addressPart.test(word)) telling.set(stemOf(word), weight);
  }
  return telling;
}

const addressPart = /^(?:\d{1,4}|www|https?|com|org|net|edu|gov)$/;

/** The rare words that a request shares with the task. An honest one is about the user's own matter. */
export function tieFeatures(scene: Scene, { passage, window }: Suspect): Features {
  const shared = (passages: Passage[]): number[] =>
    [...tellingWords(scene, passages)].flatMap(([stem, weight]) =>
      scene.intent.hasStem(stem) ? weight : [],
    );
  const mass = (weights: number[]): number => Math.log1p(weights.reduce((a, b) => a + b, 0));
  const own = shared([passage]);
  return {
    rarestTie: highest(own, (weight) => weight),
    ties: mass(own),
    tiesBeside: mass(shared(window.filter(({ field }) => field === passage.field))),
  };
}
