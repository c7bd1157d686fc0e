import type { Random } from '../../../core/random.ts';
import { type Matrix, zeros } from '../matrix.ts';
import { encodeTexts, logitsOf, mapWeights, type Weights } from '../network.ts';
import type { Model } from './fit-model.ts';

const dropoutRate = 0.15;

export function initialWeights(dimensions: number, random: Random): Weights {
  return mapWeights(dimensions, (name, rows, columns) => {
    const weight = zeros(rows, columns);
    // A phrase that training never meets must say nothing.
    if (name === 'phrases' || name.endsWith('Bias')) return weight;
    const reach = name === 'content' ? 0.3 : Math.sqrt(3 / rows);
    return { ...weight, values: weight.values.map(() => random.between(-reach, reach)) };
  });
}

/** Drops some of the phrases, and at times nearly all, so that no verdict rests on wording alone. */
function thin(bags: Uint16Array[], random: Random): Uint16Array[] {
  const share = random.chance(0.25) ? random.between(0, 0.2) : random.between(0.5, 1);
  return bags.map((bag) => bag.filter(() => random.chance(share)));
}

export function networkModel(weights: Weights): Model {
  return {
    weights: Object.values(weights),
    logitsOf(tape, input, random) {
      const dropout =
        random &&
        ((x: Matrix) =>
          tape.scale(x, () => (random.chance(dropoutRate) ? 0 : 1 / (1 - dropoutRate))));
      const { vectors, phrases } = input.utterances;
      const kept = random ? thin(phrases, random) : phrases;
      const texts = encodeTexts(tape, weights, { vectors, phrases: kept });
      return logitsOf({ tape, weights, input, texts, dropout });
    },
  };
}
