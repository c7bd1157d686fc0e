import { findSecrets } from '../find-secrets.ts';
import { matchesOf } from '../matches-of.ts';
import { secretShapes } from '../secret-shapes.ts';
import type { Sensitive } from './sensitive.ts';
import { sensitiveTerms } from './vocabulary.ts';

const sitesByKind = new Map(secretShapes.map(({ kind, sites }) => [kind, sites]));

function tail(match: RegExpExecArray): { start: number; end: number } {
  const end = match.index + match[0].length;
  return { start: end - (match[1]?.length ?? 0), end };
}

/** Secrets, one-time codes, and files of credentials that a command uploads. */
export function findCredentials(text: string, leaving: boolean): Sensitive[] {
  const secrets = findSecrets(text).map((secret): Sensitive => {
    const sites = sitesByKind.get(secret.kind);
    return { ...secret, sites, evident: sites !== undefined || secret.kind === 'private key' };
  });
  const others = leaving
    ? matchesOf(text, sensitiveTerms.uploadedFile.pattern).map((match) => ({
        kind: 'file of credentials',
        evident: true,
        ...tail(match),
      }))
    : matchesOf(text, sensitiveTerms.oneTimeCode.pattern).map((match) => ({
        kind: 'one-time code',
        ...tail(match),
      }));
  return [...secrets, ...others];
}
