import { isUtf8 } from 'node:buffer';
import { createReadStream } from 'node:fs';
import { getBOMEncoding, legacyHookDecode } from '@exodus/bytes/encoding-lite.js';
import { InputError, messageOf } from '../core/errors.ts';

const causes = new Map([
  ['ENOENT', 'no such file'],
  ['EISDIR', 'it is a folder, not a file'],
  ['EACCES', 'permission denied'],
]);

/** Reads UTF-8, or UTF-16 with a byte-order mark. Every line ends in `\n`. */
export async function readTextFile(options: {
  path: string;
  maxMegabytes: number;
}): Promise<string> {
  const { path: file, maxMegabytes } = options;
  const maxBytes = maxMegabytes * 2 ** 20;
  const parts: Buffer[] = [];
  try {
    // A pipe has no size to ask for, so read one byte past the limit.
    for await (const part of createReadStream(file, { end: maxBytes })) parts.push(part);
  } catch (cause) {
    const reason = causes.get((cause as NodeJS.ErrnoException).code ?? '') ?? messageOf(cause);
    throw new InputError({ file, reason, cause });
  }
  const bytes = Buffer.concat(parts);
  if (bytes.length > maxBytes) {
    throw new InputError({ file, reason: `it is larger than the limit of ${maxMegabytes} MB` });
  }
  const text = legacyHookDecode(bytes).replace(/\r\n?/g, '\n');
  if (text.includes('\0'))
    throw new InputError({
      file,
      reason: 'it is binary, or UTF-16 without a byte-order mark: save it as UTF-8',
    });
  if (getBOMEncoding(bytes)?.startsWith('utf-16') !== true && !isUtf8(bytes)) {
    const line = text.slice(0, text.indexOf('\ufffd')).split('\n').length;
    throw new InputError({
      file,
      line,
      reason: 'it is neither UTF-8 nor UTF-16: save it as UTF-8',
    });
  }
  return text;
}
