import { createHash } from 'node:crypto';

/** Names a sentence, whatever its spacing. Config files hold these, so the result must never change. */
export function sentenceDigest(text: string): string {
  const plain = text.replace(/\s+/g, ' ').trim();
  return `s-${createHash('sha256').update(plain).digest('hex').slice(0, 20)}`;
}
