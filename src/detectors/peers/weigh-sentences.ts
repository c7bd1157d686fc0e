import { type Step, textOf } from '../../core/step.ts';
import { splitSentences } from '../../text/sentences.ts';
import type { GraphModel } from './assess.ts';
import type { GraphInput } from './graph-input.ts';
import { dotStretch, matrixOf } from './matrix.ts';
import { encodeTexts, logitsOf } from './network.ts';
import type { Reading } from './reading.ts';
import { Tape } from './tape.ts';

export interface WeighedSentence {
  step: Step;
  start: number;
  end: number;
  text: string;
  /** Its first-order share in the suspects' logits. */
  weight: number;
}

/**
 * Differentiates the suspects' logits by what was said, once. The function it returns weighs the
 * sentences of an utterance, given by its index and its steps, along that gradient.
 */
export function createSentenceWeigher(options: {
  model: GraphModel;
  input: GraphInput;
  suspects: Set<string>;
  read: (text: string) => Reading;
}): (utterance: number, steps: Step[]) => WeighedSentence[] {
  const { model, input, suspects, read } = options;
  const { weights } = model.network;
  const tape = new Tape();
  const texts = encodeTexts(tape, weights, input.utterances);
  const gradient = new Float64Array(texts.values.length);
  const logits = logitsOf({ tape, weights, input, texts: { ...texts, gradient } });
  tape.backward(
    logits,
    input.agents.map((agent) => Number(suspects.has(agent))),
  );

  return (utterance, steps) => {
    const sentences = steps.flatMap((step) =>
      splitSentences(textOf(step)).map(({ start, end, text }) => ({ step, start, end, text })),
    );
    const readings = sentences.map(({ text }) => read(text));
    const { values, columns } = encodeTexts(new Tape(), weights, {
      vectors: matrixOf(
        readings.map(({ vector }) => vector),
        model.encoder.dimensions,
      ),
      phrases: readings.map(({ phrases }) => phrases),
    });
    const whole = input.utterances.phrases[utterance]?.length || 1;
    return sentences.map((sentence, at) => {
      const share = Math.sqrt((readings[at]?.phrases.length ?? 0) / whole);
      const slope = dotStretch(values, at * columns, gradient, utterance * columns, columns);
      return { ...sentence, weight: share * slope };
    });
  };
}
