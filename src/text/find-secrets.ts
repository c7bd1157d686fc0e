import { runFinder } from './long-runs.ts';
import { matchesOf } from './matches-of.ts';
import { rememberingTexts } from './remember.ts';
import { secretShapes } from './secret-shapes.ts';
import { findPrivateKeys } from './secrets/private-keys.ts';
import { contextsIn } from './secrets/secret-contexts.ts';
import { secretTerms } from './secrets/vocabulary.ts';

export interface Secret {
  /** In words, such as `GitHub token` or `password`. */
  kind: string;
  start: number;
  end: number;
}

type Candidate = Secret & { maskOnly?: boolean | undefined };

// A token may follow an escape, as in JSON's `\n` or a link's `%20`.
const shaped = new RegExp(
  String.raw`(?:\b|(?<=\\[nrt]|%[\dA-F]{2}))(?<!\w-)(?:${secretShapes.map(({ pattern }) => `(${pattern.source})`).join('|')})`,
  'g',
);
const nextLongWord = runFinder(/[\w-]/);

function isPlaceholder(value: string): boolean {
  return (
    secretTerms.placeholder.pattern.test(value) ||
    secretTerms.genericWord.pattern.test(value) ||
    /^(.)\1*$/.test(value)
  );
}

function isDocumentationJwt(value: string): boolean {
  return Buffer.from(value.split('.')[1] ?? '', 'base64url').includes('"John Doe"');
}

function findShaped(text: string): Secret[] {
  if (nextLongWord(text, 16) < 0) return [];
  return matchesOf(text, shaped).flatMap((match) => {
    const [value] = match;
    const shape = secretShapes[match.findIndex((group, at) => at > 0 && group) - 1];
    if (!shape || isPlaceholder(value) || isDocumentationJwt(value)) return [];
    return [{ kind: shape.kind, start: match.index, end: match.index + value.length }];
  });
}

function findInContexts(text: string): Candidate[] {
  return contextsIn(text).flatMap(({ kind, pattern, maskOnly }) =>
    matchesOf(text, pattern).flatMap(({ index, 1: lead = '', 2: value = '' }) => {
      if (
        isPlaceholder(value) ||
        isDocumentationJwt(value) ||
        secretTerms.portMapping.pattern.test(value)
      )
        return [];
      if (kind === 'access token' && !looksRandom(value)) return [];
      const start = index + lead.length;
      return [{ kind, start, end: start + value.length, maskOnly }];
    }),
  );
}

function looksRandom(value: string): boolean {
  if (value.length < 8 || /\s/.test(value) || /^0x[a-f\d]{40}$/i.test(value)) return false;
  return /[a-z]/i.test(value) && (/\d/.test(value) || /(?:[a-z][A-Z]{2}.*){2}/.test(value));
}

function findLabelled(text: string): Secret[] {
  return matchesOf(text, secretTerms.labelled.pattern).flatMap((match) => {
    const { label = '', link = '', quoted, bare = '' } = match.groups ?? {};
    const value = quoted ?? bare.replace(/[.)\]}]{1,8}$/, '');
    const isPassword = secretTerms.passwordLabel.pattern.test(label);
    if (isPlaceholder(quoted ?? bare) || isPlaceholder(value)) return [];
    if (
      secretTerms.variableName.pattern.test(value) ||
      (!quoted && secretTerms.codeOrPath.pattern.test(value))
    )
      return [];
    if (isPassword) {
      // Unquoted, a plain word is more likely prose or a variable. Quoted, a phrase is a prompt.
      const assigned = /[:=]/.test(link) && quoted !== undefined;
      if (/\s/.test(value) ? !/phrase/i.test(label) : !assigned && !/[\d!@#$%^*+]/.test(value))
        return [];
      if (value.length < 4) return [];
    } else {
      const before = text.slice(Math.max(0, match.index - 14), match.index);
      if (
        !looksRandom(value) ||
        (/^token$/i.test(label) && secretTerms.harmlessToken.pattern.test(before))
      )
        return [];
    }
    const start = match.index + match[0].indexOf(value, label.length + link.length);
    const kind = isPassword ? 'password' : /^token$/i.test(label) ? 'access token' : 'secret key';
    return [{ kind, start, end: start + value.length }];
  });
}

const candidatesIn = rememberingTexts((text): Candidate[] =>
  [
    ...findShaped(text),
    ...findPrivateKeys(text).map((span) => ({ kind: 'private key', ...span })),
    ...findInContexts(text),
    ...findLabelled(text),
  ].sort((a, b) => a.start - b.start),
);

/**
 * Keys, tokens and passwords, in order and without overlaps. Placeholders are left out. `toMask`
 * adds those that no report should show, but whose sending is no leak.
 */
export function findSecrets(text: string, { toMask = false } = {}): Secret[] {
  const secrets: Secret[] = [];
  for (const { kind, start, end, maskOnly } of candidatesIn(text)) {
    if (maskOnly && !toMask) continue;
    const last = secrets.at(-1);
    if (last && start < last.end) last.end = Math.max(last.end, end);
    else secrets.push({ kind, start, end });
  }
  return secrets;
}
