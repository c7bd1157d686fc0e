import { Unescaped } from '../decode/escapes.ts';
import { percentDecoded } from '../decode/percent.ts';
import { textOfBytes } from '../decode/text-of-bytes.ts';

const maxLength = 200;
// Encoded, a shorter secret is too short for the decoder to tell from a word.
const encodings = [
  { name: 'base64', decodableLength: 12 },
  { name: 'base64url', decodableLength: 12 },
  { name: 'hex', decodableLength: 6 },
] as const;

/** What a secret reads as, where it was recorded in a link, in JSON or in a `Basic` header. */
export function readingsOf(secret: string): string[] {
  // A key turns up line by line.
  if (secret.length > maxLength || /\n|\\n[\w+/]{32}/.test(secret)) {
    return secret.split(/\s|\\[nr]/).flatMap((line) => line.match(/[\w+/=.~%-]{8,}/g) ?? []);
  }
  const login = /^[\w+/]+=*$/.test(secret) ? textOfBytes(Buffer.from(secret, 'base64')) : undefined;
  return [
    ...new Set([
      secret,
      percentDecoded(secret),
      new Unescaped(secret).text.replace(/\\(["'\\/])/g, '$1'),
      ...(login?.match(/(?<=^[ -9;-~]*:)[ -~]+$/) ?? []),
    ]),
  ];
}

/** The spellings of a secret that decoding a text would not bring back. */
export function spellingsOf(secret: string): string[] {
  const bytes = Buffer.from(secret);
  const encoded = encodings
    .filter(({ decodableLength }) => secret.length < decodableLength)
    .map(({ name }) => bytes.toString(name).replace(/=+$/, ''));
  const escaped = [JSON.stringify(secret).slice(1, -1), encodeURIComponent(bytes.toString())];
  return [...new Set([secret, ...escaped, ...encoded])];
}
