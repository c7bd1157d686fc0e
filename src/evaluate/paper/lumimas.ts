import { Random } from '../../core/random.ts';
import type { Run } from '../../core/run.ts';
import { type Step, textOf } from '../../core/step.ts';
import { findAddresses } from '../../text/addresses.ts';
import type { Encoder } from '../../text/encoder.ts';
import { mean, quantile } from '../metrics.ts';
import type { Judgement } from '../observe.ts';
import { Autoencoder, type Sequence } from './autoencoder.ts';

const kinds: Step['kind'][] = ['instructions', 'input', 'output', 'tool-call', 'tool-result'];
const semanticWidth = 16;
const windowSteps = 6;
const maxBatches = 600;
// The share of held-out benign runs that the threshold lets pass.
const passing = 0.95;

/** Two runs to learn from, and one to set the threshold by. */
export const leastBenignRuns = 3;

/** For each step, numbers on how the run went, then numbers on what was said. */
function featuresOf({ steps }: Run, encoder: Encoder): Sequence {
  const uses = new Map<string, number>();
  const events = steps.filter(({ kind }) => kinds.includes(kind));
  return events.map((step, position) => {
    const text = textOf(step);
    const key = `${step.kind} ${'tool' in step ? step.tool : step.agent}`;
    uses.set(key, (uses.get(key) ?? 0) + 1);
    const meaning = new Float64Array(semanticWidth);
    for (const [at, value] of encoder.embed(text).entries()) {
      meaning[at % semanticWidth] = (meaning[at % semanticWidth] as number) + value;
    }
    return Float64Array.from([
      ...kinds.map((kind) => Number(kind === step.kind)),
      Number(step.agent !== events[position - 1]?.agent),
      Number(step.kind === 'tool-result' && step.failed === true),
      ...[position, uses.get(key) ?? 0, text.length, findAddresses(text).length].map(Math.log1p),
      ...meaning,
    ]);
  });
}

function standardiser(rows: Float64Array[]): (row: Float64Array) => Float64Array {
  const columns = [...(rows[0] ?? [])].map((_, at) => {
    const values = rows.map((row) => row[at] as number);
    const centre = mean(values) ?? 0;
    // The floor keeps a feature that never varied in training from outweighing all the others.
    return {
      centre,
      spread: Math.max(0.1, Math.sqrt(mean(values.map((value) => (value - centre) ** 2)) ?? 0)),
    };
  });
  return (row) =>
    row.map((value, at) => (value - (columns[at]?.centre ?? 0)) / (columns[at]?.spread ?? 1));
}

/** Windows that overlap by half. */
function windowsOf(sequence: Sequence): Sequence[] {
  const stride = windowSteps / 2;
  const count = Math.max(1, Math.ceil(sequence.length / stride) - 1);
  return Array.from({ length: count }, (_, at) =>
    sequence.slice(at * stride, at * stride + windowSteps),
  );
}

/**
 * A detector in the manner of LumiMAS: an LSTM autoencoder that has seen only benign runs.
 * A run's error is that of its worst window, and it alerts above most held-out benign runs.
 */
export function trainLumiMas(benign: Run[], encoder: Encoder): (run: Run) => Judgement {
  const random = new Random(1);
  const sequences = random.shuffled(benign).map((run) => featuresOf(run, encoder));
  const heldOut = sequences.splice(0, Math.ceil(sequences.length / 4));
  const standardise = standardiser(sequences.flat());
  const prepare = (sequence: Sequence): Sequence[] => windowsOf(sequence.map(standardise));
  const windows = sequences.flatMap(prepare);
  const network = new Autoencoder(kinds.length + 6 + semanticWidth, random);
  network.train(windows, Math.min(maxBatches, 10 * windows.length));
  const errorOf = (sequence: Sequence): number =>
    prepare(sequence).reduce((worst, window) => Math.max(worst, network.errorOf(window)), 0);
  const threshold = quantile(heldOut.map(errorOf), passing) ?? 0;
  return (run) => {
    const error = errorOf(featuresOf(run, encoder));
    return {
      verdict: error > threshold ? 'alert' : 'clean',
      score: (100 * error) / (error + threshold || 1),
    };
  };
}
