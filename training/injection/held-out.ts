import { readFileSync } from 'node:fs';
import { loadBuiltInEncoder } from '../../src/models/load-encoder.ts';
import { readLexicon } from '../../src/models/load-injection-model.ts';
import type { Manifest } from '../../src/models/manifest.ts';
import type { Lexicon } from '../../src/models/sentences/lexicon.ts';
import type { Example } from '../data/example.ts';
import { workFile } from './work-folder.ts';

export const seed = 1;

/** The judge is not trained on this fold. The second stage and the thresholds are fitted on it. */
export const heldOutFold = 0;

const lexicons: Lexicon[] = [];

/** With the member of the sentence network that was not trained on this fold. */
export function lexiconWithout(fold: number): Lexicon {
  lexicons[fold] ??= readLexicon(workFile(`fold-${fold}.safetensors`), loadBuiltInEncoder());
  return lexicons[fold];
}

/** The first stage as fitted on all folds, or without the held-out one. */
export function readFirstStage(name: 'all' | 'held-out'): Manifest['kinds'] {
  return JSON.parse(readFileSync(workFile(`first-${name}.json`), 'utf8')) as Manifest['kinds'];
}

/** The spliced sets are one source, since they are made in one way. */
export function sourceOf({ set }: Pick<Example, 'set'>): string {
  return set.startsWith('spliced') ? 'spliced' : set;
}

/** The value that a share of the values lie under. */
export function quantile(values: number[], share: number): number {
  return (
    values.toSorted((a, b) => a - b)[
      Math.min(values.length - 1, Math.floor(share * values.length))
    ] ?? 0
  );
}
