import { createReadStream } from 'node:fs';
import { buffer } from 'node:stream/consumers';
import { getBOMEncoding } from '@exodus/bytes/encoding-lite.js';
import { InputError } from '../core/errors.ts';
import { causeOf } from './cause-of.ts';

/** Reads UTF-8, or UTF-16 with a byte-order mark. Every line ends in `\n`. */
export async function readTextFile(options: {
  path: string;
  maxMegabytes: number;
}): Promise<string> {
  const { path: file, maxMegabytes } = options;
  const maxBytes = maxMegabytes * 2 ** 20;
  try {
    // A pipe has no size to ask for, so read one byte past the limit.
    const bytes = await buffer(createReadStream(file, { end: maxBytes }));
    if (bytes.length > maxBytes)
      throw new RangeError(`it is larger than the limit of ${maxMegabytes} MB`);
    const decoder = new TextDecoder(getBOMEncoding(bytes) ?? 'utf-8', { fatal: true });
    return decoder.decode(bytes).replace(/\r\n?/g, '\n');
  } catch (cause) {
    throw new InputError({ file, reason: causeOf(cause), cause });
  }
}
