import { createHash } from 'node:crypto';
import type { Evidence, Finding } from '../../core/report.ts';
import { argumentsOf, type Step, textOf } from '../../core/step.ts';
import { findSecrets } from '../../text/find-secrets.ts';

/** Stars, with the characters that name a token's issuer, and with the further lines of a key. */
const masked = /(?:(?<![A-Za-z\d])[A-Za-z][\w.-]{3})?(?<!\*)\*{4,}(?:\n\*{4,})*/g;

/** Made from what is shown alone, so it tells nothing of the secret. */
function madeUp(seed: string, length: number): string {
  const hash = createHash('shake256', { outputLength: 3 * length + 60 }).update(seed);
  return hash.digest('base64').replace(/\W/g, '').slice(0, length);
}

/** A token of the same issuer where its shape allows, and else one of a shape that is always known. */
function standInFor(token: string): string {
  const alike = token.replace(/\*[*\n]*/, (stars) => madeUp(token, stars.length).toUpperCase());
  const isKnown = findSecrets(alike).some(({ start, end }) => end - start === alike.length);
  return isKnown ? alike : `ghp_${madeUp(token, 36)}`;
}

/** The masked value that a leak's quote ends with. */
function maskedIn(step: Step | undefined, { argument, end }: Evidence): string[] {
  if (!step) return [];
  const values = step.kind === 'tool-call' ? argumentsOf(step) : [];
  const text = values.find(({ path }) => path === argument)?.value ?? textOf(step);
  return [...text.matchAll(masked)]
    .filter(({ 0: token, index }) => index < end && end <= index + token.length)
    .map(([token]) => token);
}

/**
 * Masked steps, with a made-up secret wherever one that leaked stood. A scan finds a leak by
 * following the secret, and stars cannot be followed.
 */
export function withStandIns(steps: Step[], findings: Finding[]): Step[] {
  const byId = new Map(steps.map((step) => [step.id, step]));
  const standIns = new Map<string, string>();
  for (const { evidence } of findings.filter(({ threat }) => threat === 'data-leak')) {
    // A secret that left encoded is masked at another length than where it was read.
    const tokens = evidence.flatMap((quote) => maskedIn(byId.get(quote.step), quote));
    const [first = ''] = tokens;
    for (const token of tokens) {
      if (!standIns.has(token)) standIns.set(token, standIns.get(first) ?? standInFor(first));
    }
  }
  if (standIns.size === 0) return steps;
  const restore = (_key: string, value: unknown): unknown =>
    typeof value === 'string'
      ? value.replace(masked, (token) => standIns.get(token) ?? token)
      : value;
  return JSON.parse(JSON.stringify(steps, restore));
}
