import { readFileSync } from 'node:fs';
import { LRUCache } from 'lru-cache';
import { InputError, messageOf } from '../core/errors.ts';
import type { Encoder } from '../text/encoder.ts';
import { addScaled, normalise } from '../text/vectors.ts';
import { findMiniLm } from './minilm-files.ts';
import { bertOfOnnx } from './transformer/bert-of-onnx.ts';
import { readOnnx } from './transformer/read-onnx.ts';
import { Transformer } from './transformer/transformer.ts';

const dimensions = 384;
const sizes = { vocabulary: 30_522, positions: 512, width: dimensions, inner: 1536, layers: 6 };
/** The model was trained on 256 tokens, two of which mark the ends. */
const windowTokens = 254;
const [startToken, endToken] = [101, 102];
const cachedBytes = 80_000_000;

async function readTokenizer(file: string) {
  const { Tokenizer } = await import('@huggingface/tokenizers');
  try {
    return new Tokenizer(JSON.parse(readFileSync(file, 'utf8')), {});
  } catch (cause) {
    throw new InputError({ file, reason: `not a tokenizer: ${messageOf(cause)}`, cause });
  }
}

function readModel(file: string): Transformer {
  try {
    // Users' graph weights were trained on its vectors as they are at 32 bits.
    return new Transformer(bertOfOnnx(readOnnx(readFileSync(file)), sizes), { isPrecise: true });
  } catch (cause) {
    const reason = `not all-MiniLM-L6-v2 in ONNX: ${messageOf(cause)}`;
    throw new InputError({ file, reason, cause });
  }
}

/** The paper's encoder. A long text is read whole, as the mean of its windows. */
export async function loadMiniLm(options: { folder?: string | undefined } = {}): Promise<Encoder> {
  const files = await findMiniLm(options.folder);
  const tokenizer = await readTokenizer(files.tokenizer);
  const model = readModel(files.model);
  const cache = new LRUCache<string, Float32Array>({
    maxSize: cachedBytes,
    sizeCalculation: (vector, text) => vector.byteLength + 2 * text.length,
    memoMethod: embed,
  });

  function embed(text: string): Float32Array {
    const { ids } = tokenizer.encode(text, { add_special_tokens: false });
    const sum = new Float32Array(dimensions);
    const size = Math.ceil(ids.length / Math.ceil(ids.length / windowTokens));
    for (let start = 0; start < ids.length; start += size) {
      const states = model.encode([startToken, ...ids.slice(start, start + size), endToken], []);
      for (let at = 0; at < states.length; at += dimensions) {
        addScaled(sum, states.subarray(at, at + dimensions));
      }
    }
    return normalise(sum);
  }

  return { id: 'all-MiniLM-L6-v2', dimensions, embed: (text) => cache.memo(text) };
}
