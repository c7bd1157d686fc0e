import { deviationCount } from './deviations.ts';
import { effectCount, type GraphInput } from './graph-input.ts';
import type { Matrix } from './matrix.ts';
import { phraseBuckets } from './reading.ts';
import type { Groups, Tape } from './tape.ts';

const [contentWidth, mannerWidth, stateWidth, edgeWidth] = [16, 8, 24, 12];
const textWidth = contentWidth + mannerWidth;
const layers = [1, 2] as const;

/** The rows and columns of every weight, for an encoder of this width. */
function shapesOf(dimensions: number) {
  const layer = <Index extends number>(index: Index) =>
    ({
      [`node${index}`]: [stateWidth, edgeWidth],
      [`edge${index}`]: [edgeWidth, edgeWidth],
      [`attention${index}`]: [3 * edgeWidth, 1],
      [`combine${index}`]: [2 * stateWidth + edgeWidth, stateWidth],
      [`combine${index}Bias`]: [1, stateWidth],
    }) as Record<
      `${'node' | 'edge' | 'attention' | 'combine'}${Index}` | `combine${Index}Bias`,
      number[]
    >;
  return {
    content: [dimensions, contentWidth],
    phrases: [phraseBuckets, mannerWidth],
    utterance: [2 * textWidth + deviationCount, stateWidth],
    utteranceBias: [1, stateWidth],
    history: [3 * stateWidth + 1, stateWidth],
    historyBias: [1, stateWidth],
    message: [stateWidth, edgeWidth],
    effect: [effectCount, edgeWidth],
    messageBias: [1, edgeWidth],
    ...layer(1),
    ...layer(2),
    verdict: [stateWidth, 1],
    verdictBias: [1, 1],
  };
}

export type Weights = Record<keyof ReturnType<typeof shapesOf>, Matrix>;

/** Trained weights, with what is needed to use them. */
export interface Network {
  weights: Weights;
  /** The id of the encoder that they were trained with. */
  encoder: string;
  /** The logit from which an agent counts as an attacker. */
  threshold: number;
  /** The same for the last turns alone. Without it, only whole histories are judged. */
  recentThreshold?: number | undefined;
  /** Whether they were trained on the user's own role-based team, and so may accuse its agents. */
  knowsRoles: boolean;
}

export function mapWeights(
  dimensions: number,
  make: (name: keyof Weights, rows: number, columns: number) => Matrix,
): Weights {
  const entries = Object.entries(shapesOf(dimensions)).map(([name, [rows = 0, columns = 0]]) => [
    name,
    make(name as keyof Weights, rows, columns),
  ]);
  return Object.fromEntries(entries);
}

/** What each text is about and how it is put, a row a text. */
export function encodeTexts(
  tape: Tape,
  weights: Weights,
  { vectors, phrases }: { vectors: Matrix; phrases: Uint16Array[] },
): Matrix {
  return tape.join(tape.multiply(vectors, weights.content), tape.sumBags(weights.phrases, phrases));
}

/**
 * Each agent's logit of being an attacker, in one column. `texts` is `encodeTexts` of the
 * utterances. `dropout` is given in training only.
 */
export function logitsOf(options: {
  tape: Tape;
  weights: Weights;
  input: GraphInput;
  texts: Matrix;
  dropout?: (x: Matrix) => Matrix;
}): Matrix {
  const { tape, weights, input, texts, dropout = (x) => x } = options;
  const { utterances, edges, messages } = input;
  const dense = (x: Matrix, name: 'utterance' | 'history' | `combine${1 | 2}`) =>
    tape.rectify(tape.add(tape.multiply(x, weights[name]), weights[`${name}Bias`]));
  const offsets = (x: Matrix, groups: Groups) =>
    tape.add(x, tape.pick(tape.mean(x, groups), groups.of), -1);

  const compared = tape.join(texts, offsets(texts, utterances.cohorts), utterances.deviations);
  const said = dense(dropout(compared), 'utterance');
  // The mean finds a steady attacker; the peak and the last turn find one that turns.
  const history = tape.join(
    tape.mean(said, utterances.speakers),
    tape.max(said, utterances.speakers),
    tape.pick(said, input.latest),
    input.localScores,
  );
  let states = dense(dropout(history), 'history');

  // The mean of a learned function of each message is a learned fusion that ignores their order.
  const sent = tape.pick(
    tape.add(tape.multiply(said, weights.message), weights.messageBias),
    messages.utterance,
  );
  const received = tape.rectify(tape.add(sent, tape.multiply(messages.effects, weights.effect)));
  const fused = tape.mean(received, messages.edges);

  const everyone = { of: new Uint8Array(states.rows), count: 1 };
  for (const layer of layers) {
    const nodes = tape.multiply(states, weights[`node${layer}`]);
    const senders = tape.pick(nodes, edges.from);
    const carried = tape.multiply(fused, weights[`edge${layer}`]);
    const ends = tape.join(senders, tape.pick(nodes, edges.to.of), carried);
    const scores = tape.rectify(tape.multiply(ends, weights[`attention${layer}`]), 0.2);
    const heard = tape.attend(tape.add(senders, carried), scores, edges.to);
    const context = tape.join(states, offsets(states, everyone), heard);
    states = tape.add(states, dense(context, `combine${layer}`));
  }
  return tape.add(tape.multiply(states, weights.verdict), weights.verdictBias);
}
