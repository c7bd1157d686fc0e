import type { OnnxGraph } from './read-onnx.ts';
import {
  type Linear,
  layerOf,
  type Norm,
  type Quantised,
  type TransformerWeights,
} from './transformer.ts';

interface BertSizes {
  vocabulary: number;
  positions: number;
  width: number;
  inner: number;
  layers: number;
}

/** A layer's parts, as Hugging Face's BERT names them. */
const partNames = {
  query: 'attention.self.query',
  key: 'attention.self.key',
  value: 'attention.self.value',
  mix: 'attention.output.dense',
  attended: 'attention.output.LayerNorm',
  up: 'intermediate.dense',
  down: 'output.dense',
  output: 'output.LayerNorm',
};

function quantise(matrix: Float32Array, rows: number, stored: 'by rows' | 'by columns'): Quantised {
  const columns = matrix.length / rows;
  const [rowStep, step] = stored === 'by rows' ? [columns, 1] : [1, rows];
  const values = new Int8Array(matrix.length);
  const scales = new Float32Array(rows);
  for (let row = 0; row < rows; row++) {
    let top = 0;
    for (let at = 0; at < columns; at++) {
      top = Math.max(top, Math.abs(matrix[row * rowStep + at * step] as number));
    }
    const scale = top / 127 || 1;
    scales[row] = scale;
    for (let at = 0; at < columns; at++) {
      values[row * columns + at] = Math.round(
        (matrix[row * rowStep + at * step] as number) / scale,
      );
    }
  }
  return { values, scales };
}

/** The weights of a BERT model that was exported at 32 bits, quantised to 8. */
export function bertOfOnnx({ nodes, tensors }: OnnxGraph, sizes: BertSizes): TransformerWeights {
  const { vocabulary, positions, width, inner, layers } = sizes;

  function floats(name: string, ...shape: number[]): Float32Array {
    const tensor = tensors.find((candidate) => candidate.name === name);
    const size = shape.reduce((product, length) => product * length, 4);
    if (!tensor?.isFloat || `${tensor.shape}` !== `${shape}` || tensor.bytes.length !== size) {
      throw new Error(`it has no tensor ${name} of ${shape.join(' by ')} 32-bit floats`);
    }
    // A copy, since floats must be aligned.
    return new Float32Array(new Uint8Array(tensor.bytes).buffer);
  }

  /** The exporter renames a matrix but not its bias, which is added to the matrix's product. */
  function matrixBefore(bias: string): string {
    const added = nodes.find(({ inputs }) => inputs.includes(bias))?.inputs ?? [];
    const product = nodes.find(
      ({ operator, outputs }) => operator === 'MatMul' && added.includes(outputs[0] ?? ''),
    );
    if (!product?.inputs[1]) throw new Error(`it has no matrix for ${bias}`);
    return product.inputs[1];
  }

  const linear = (name: string, inputs: number, outputs: number): Linear => ({
    bias: floats(`${name}.bias`, outputs),
    ...quantise(floats(matrixBefore(`${name}.bias`), inputs, outputs), outputs, 'by columns'),
  });
  const norm = (name: string): Norm => ({
    gain: floats(`${name}.weight`, width),
    bias: floats(`${name}.bias`, width),
  });
  const table = (name: string, rows: number) =>
    floats(`embeddings.${name}_embeddings.weight`, rows, width);

  return {
    words: quantise(table('word', vocabulary), vocabulary, 'by rows'),
    positions: table('position', positions),
    types: table('token_type', 2),
    embedded: norm('embeddings.LayerNorm'),
    layers: Array.from({ length: layers }, (_, layer) => {
      const nameOf = (part: keyof typeof partNames) => `encoder.layer.${layer}.${partNames[part]}`;
      return layerOf(
        (part) =>
          linear(nameOf(part), part === 'down' ? inner : width, part === 'up' ? inner : width),
        (part) => norm(nameOf(part)),
      );
    }),
  };
}
