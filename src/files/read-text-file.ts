import { createReadStream } from 'node:fs';
import { InputError, messageOf } from '../core/errors.ts';

const causes = new Map([
  ['ENOENT', 'no such file'],
  ['EISDIR', 'it is a folder, not a file'],
  ['EACCES', 'permission denied'],
]);

function encodingOf([first, second]: Uint8Array): string {
  if ((first === 0xff && second === 0xfe) || (first && second === 0)) return 'utf-16le';
  if ((first === 0xfe && second === 0xff) || (first === 0 && second)) return 'utf-16be';
  return 'utf-8';
}

/** Reads UTF-8 or UTF-16, with or without a byte-order mark. Every line ends in `\n`. */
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
  const encoding = encodingOf(bytes);
  const text = new TextDecoder(encoding).decode(bytes).replace(/\r\n?/g, '\n');
  if (text.includes('\0')) throw new InputError({ file, reason: 'it is binary, not text' });
  try {
    new TextDecoder(encoding, { fatal: true }).decode(bytes);
  } catch (cause) {
    const line = text.slice(0, text.indexOf('\ufffd')).split('\n').length;
    const reason = 'it is neither UTF-8 nor UTF-16: save it as UTF-8';
    throw new InputError({ file, line, reason, cause });
  }
  return text;
}
