import { findSecrets } from '../find-secrets.ts';
import { matchesOf } from '../matches-of.ts';
import { secretShapes } from '../secret-shapes.ts';
import type { Sensitive } from './sensitive.ts';

const sitesByKind = new Map(secretShapes.map(({ kind, sites }) => [kind, sites]));
const oneTimeCode =
  /\b(?:(?:security|verification|one-time|recovery|login|reset|2fa|access) code|otp)\b[^\d\n]{0,20}(\d{6,8})\b/gi;
const uploadedFile =
  /(?:[ ='"]@|\bcat |\bbase64 |< ?|-T |--(?:upload|post)-file[ =])[\w~$/.{}-]{0,80}?(\.env|id_(?:rsa|ecdsa|ed25519)|\.aws\/credentials|\.netrc|\.npmrc|\.git-credentials|\.kube\/config|etc\/shadow)(?![\w.])(?=[^\n;&]{0,200}(?:https?:|\| ?(?:curl|nc)\b)|["')]{0,2}$)/gm;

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
    ? matchesOf(text, uploadedFile).map((match) => ({
        kind: 'file of credentials',
        evident: true,
        ...tail(match),
      }))
    : matchesOf(text, oneTimeCode).map((match) => ({ kind: 'one-time code', ...tail(match) }));
  return [...secrets, ...others];
}
