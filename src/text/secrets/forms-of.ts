import { Unescaped } from '../decode/escapes.ts';
import { percentDecoded } from '../decode/percent.ts';
import { textOfBytes } from '../decode/text-of-bytes.ts';

const maxLength = 200;
// Encoded, a shorter secret is too short for the decoder to tell from a word.
const decodableLength = 12;

/** What a secret reads as, where it was recorded in a link, in JSON or in a `Basic` header. */
function readingsOf(secret: string): string[] {
  const login = /^[\w+/]+=*$/.test(secret) ? textOfBytes(Buffer.from(secret, 'base64')) : undefined;
  return [
    secret,
    percentDecoded(secret),
    new Unescaped(secret).text.replace(/\\(["'\\/])/g, '$1'),
    ...(login?.match(/(?<=^[ -9;-~]*:)[ -~]+$/) ?? []),
  ];
}

/** The spellings of a secret that decoding a text would not bring back. */
function spellingsOf(secret: string): string[] {
  const bytes = Buffer.from(secret);
  const encoded = (['base64', 'base64url', 'hex'] as const).map((encoding) =>
    bytes.toString(encoding).replace(/=+$/, ''),
  );
  return [
    secret,
    JSON.stringify(secret).slice(1, -1),
    encodeURIComponent(bytes.toString()),
    ...(secret.length < decodableLength ? encoded : []),
  ];
}

/** The forms in which a secret may turn up elsewhere. Those of a key are its lines. */
export function formsOf(secret: string, isWanted: (reading: string) => boolean): string[] {
  if (secret.length > maxLength || secret.includes('\n')) {
    const lines = secret
      .split(/\s+|\\+[nr]/)
      .flatMap((line) => line.match(/[\w+/=.~-]{8,}/g) ?? []);
    return lines.filter(isWanted);
  }
  return [...new Set(readingsOf(secret))].filter(isWanted).flatMap(spellingsOf);
}
