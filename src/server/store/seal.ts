import { createCipheriv, createDecipheriv, hkdfSync, randomBytes } from 'node:crypto';
import { constants, deflateRawSync, inflateRawSync } from 'node:zlib';

const formatVersion = 1;
const nonceEnd = 13;
const tagEnd = 29;

export function keyFrom(secret: string, purpose: 'sealing' | 'fingerprint'): Buffer {
  return Buffer.from(hkdfSync('sha256', secret, 'stitchguard', purpose, 32));
}

/** Compresses and encrypts. Spans cannot be stored masked: a leak is found by following the secret. */
export function seal(plain: Uint8Array, key: Uint8Array): Buffer {
  const nonce = randomBytes(nonceEnd - 1);
  const cipher = createCipheriv('aes-256-gcm', key, nonce);
  const body = cipher.update(deflateRawSync(plain, { level: constants.Z_BEST_SPEED }));
  cipher.final();
  return Buffer.concat([Buffer.of(formatVersion), nonce, cipher.getAuthTag(), body]);
}

/** Undefined if it was sealed with another key, or is damaged. */
export function unseal(sealed: Uint8Array, key: Uint8Array): Buffer | undefined {
  if (sealed[0] !== formatVersion) return undefined;
  try {
    const decipher = createDecipheriv('aes-256-gcm', key, sealed.subarray(1, nonceEnd));
    decipher.setAuthTag(sealed.subarray(nonceEnd, tagEnd));
    const body = decipher.update(sealed.subarray(tagEnd));
    decipher.final();
    return inflateRawSync(body);
  } catch {
    return undefined;
  }
}
