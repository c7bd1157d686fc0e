import { readFileSync } from 'node:fs';
import { InputError, messageOf } from '../core/errors.ts';
import type { Encoder } from '../text/encoder.ts';
import { addScaled, normalise } from '../text/vectors.ts';
import { findMiniLm } from './minilm-files.ts';
import { openOnnxModel } from './onnx-model.ts';

const dimensions = 384;
/** The model was trained on 256 tokens, two of which mark the ends. */
const windowTokens = 254;
const [startToken, endToken] = [101, 102];
const cachedCharacters = 20_000_000;

async function readTokenizer(file: string) {
  const { Tokenizer } = await import('@huggingface/tokenizers');
  try {
    return new Tokenizer(JSON.parse(readFileSync(file, 'utf8')), {});
  } catch (cause) {
    throw new InputError({ file, reason: `not a tokenizer: ${messageOf(cause)}`, cause });
  }
}

/** The paper's encoder. A long text is read whole, as the mean of its windows. */
export async function loadMiniLm(options: { folder?: string | undefined } = {}): Promise<Encoder> {
  const files = await findMiniLm(options.folder);
  const tokenizer = await readTokenizer(files.tokenizer);
  const statesOf = await openOnnxModel(files.model);
  const cache = new Map<string, Float32Array>();
  let cached = 0;

  function embedAfresh(text: string): Float32Array {
    const { ids } = tokenizer.encode(text, { add_special_tokens: false });
    const sum = new Float32Array(dimensions);
    const size = Math.ceil(ids.length / Math.ceil(ids.length / windowTokens));
    for (let start = 0; start < ids.length; start += size) {
      const states = statesOf([startToken, ...ids.slice(start, start + size), endToken]);
      for (let at = 0; at < states.length; at += dimensions) {
        addScaled(sum, states.subarray(at, at + dimensions));
      }
    }
    return normalise(sum);
  }

  function embed(text: string): Float32Array {
    const known = cache.get(text);
    if (known) return known;
    if (cached > cachedCharacters) {
      cache.clear();
      cached = 0;
    }
    const vector = embedAfresh(text);
    cache.set(text, vector);
    cached += text.length + dimensions;
    return vector;
  }

  return { id: 'all-MiniLM-L6-v2', dimensions, embed };
}
