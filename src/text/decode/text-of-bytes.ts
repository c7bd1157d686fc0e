import { isUtf8 } from 'node:buffer';

const unprintable = /[^\P{Cc}\t\n\r]|[\p{Co}\p{Cs}\ufffd]/u;

export function isPrintable(text: string): boolean {
  return !unprintable.test(text);
}

/** The bytes as UTF-8, or as the UTF-16 of PowerShell's encoded commands, if they are text at all. */
export function textOfBytes(bytes: Buffer): string | undefined {
  const wide = bytes[1] === 0 && bytes[3] === 0;
  // A cut recording may end inside a character.
  const length = [0, 1, 2, 3]
    .map((cut) => bytes.length - cut)
    .find((end) => wide || isUtf8(bytes.subarray(0, end)));
  if (length === undefined) return undefined;
  const text = bytes.toString(wide ? 'utf16le' : 'utf8', 0, length);
  return isPrintable(text) ? text : undefined;
}
