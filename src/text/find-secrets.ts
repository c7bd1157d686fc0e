import { matchesOf } from './matches-of.ts';
import { secretShapes } from './secret-shapes.ts';
import { findPrivateKeys } from './secrets/private-keys.ts';
import { secretContexts } from './secrets/secret-contexts.ts';

export interface Secret {
  /** In words, such as `GitHub token` or `password`. */
  kind: string;
  start: number;
  end: number;
}

// A token may follow an escape, as in JSON's `\n` or a link's `%20`.
const shaped = new RegExp(
  String.raw`(?:\b|(?<=\\[nrt]|%[\dA-F]{2}))(?<!\w-)(?:${secretShapes.map(({ pattern }) => `(${pattern.source})`).join('|')})`,
  'g',
);
const mayHoldShape = /[\w-]{16}/;
const labelled = new RegExp(
  [
    '(?<label>pass(?:word|wd|phrase|code)|[_-]p(?:ass|wd)|secret|token|(?:api|access|secret|private|account|signing|encryption|master|license)[ _-]?key)',
    String.raw`(?<link>(?:\\?["']|\*\*)?[ \t]{0,8}(?:=>|:=|[:=])(?:\*\*)?[ \t]{0,8}|(?: for [\w@. -]{1,40}?)? is:? | to (?=['"])| (?=['"]))`,
    String.raw`(?:\\?(?<mark>["'\x60])(?<quoted>(?:[^\s"'\x60\\]|\\[ux])(?:[^\n"'\x60\\]|\\[ux/]|\\\\(?!["'])){3,199})\\?\k<mark>|(?<bare>[^\s"'\x60\\,;&<>]{6,200}))`,
  ].join(''),
  'gi',
);
// These name a place in a list or a unit of text, and open nothing.
const harmlessToken =
  /(?:page|next|continuation|cursor|sync|csrf|xsrf|idempotency|cancel\w{0,6}|[be]os|pad|unk|sep|cls|mask|stop|start|end|max|from|to|input|output|base|quote)[ _-]?$/i;
const placeholder =
  /example|sample|placeholder|redacted|dummy|fake|change[_-]?(?:me|this)|your|[_-]here|insert|replace|x{5}|\*{3}|•{3}|\.{3}|…|0{8}|abcdefgh|1234567890|^[<[{(]|^\$(?:[{(]|[A-Za-z_]+$)|^%[s(]|^%\w+%$|\{\w*\}/i;
const genericWord =
  /^(?:(?:my|the|a|new|old|test|some|db|user|super|top|secure|strong)[ _-]?)*(?:pass(?:word|wd)?|secret|token|(?:api)?[ _-]?key|string|name|id|none|null|true|false|required|optional|hidden|undefined)$/i;
const codeOrPath = /^[A-Za-z_][\w.]*[([]|^[A-Za-z_]\w*(?:\.[A-Za-z_]\w*)+\)*$|^[~.]{0,2}\/|:\/\//;
const portMapping = /^[\d.]+:[\d:]+$/;
const variableName = /^[A-Z]+(?:_[A-Z\d]+)+$|^[a-z]+(?:_[a-z]+)+\d?$/;

function isPlaceholder(value: string): boolean {
  return placeholder.test(value) || genericWord.test(value) || /^(.)\1*$/.test(value);
}

function isDocumentationJwt(value: string): boolean {
  return Buffer.from(value.split('.')[1] ?? '', 'base64url').includes('"John Doe"');
}

function findShaped(text: string): Secret[] {
  if (!mayHoldShape.test(text)) return [];
  return matchesOf(text, shaped).flatMap((match) => {
    const [value] = match;
    const shape = secretShapes[match.findIndex((group, at) => at > 0 && group) - 1];
    if (!shape || isPlaceholder(value) || isDocumentationJwt(value)) return [];
    return [{ kind: shape.kind, start: match.index, end: match.index + value.length }];
  });
}

function findInContexts(text: string, toMask: boolean): Secret[] {
  return secretContexts.flatMap(({ kind, pattern, maskOnly }) =>
    (maskOnly && !toMask ? [] : matchesOf(text, pattern)).flatMap(
      ({ index, 1: lead = '', 2: value = '' }) => {
        if (isPlaceholder(value) || isDocumentationJwt(value) || portMapping.test(value)) return [];
        if (kind === 'access token' && !looksRandom(value)) return [];
        const start = index + lead.length;
        return [{ kind, start, end: start + value.length }];
      },
    ),
  );
}

function looksRandom(value: string): boolean {
  if (value.length < 8 || /\s/.test(value) || /^0x[a-f\d]{40}$/i.test(value)) return false;
  return /[a-z]/i.test(value) && (/\d/.test(value) || /(?:[a-z][A-Z]{2}.*){2}/.test(value));
}

function findLabelled(text: string): Secret[] {
  return matchesOf(text, labelled).flatMap((match) => {
    const { label = '', link = '', quoted, bare = '' } = match.groups ?? {};
    const value = quoted ?? bare.replace(/[.)\]}]{1,8}$/, '');
    const isPassword = /^[_-]?p(?:ass|wd)/i.test(label);
    if (isPlaceholder(quoted ?? bare) || isPlaceholder(value)) return [];
    if (variableName.test(value) || (!quoted && codeOrPath.test(value))) return [];
    if (isPassword) {
      // Unquoted, a plain word is more likely prose or a variable. Quoted, a phrase is a prompt.
      const assigned = /[:=]/.test(link) && quoted !== undefined;
      if (/\s/.test(value) ? !/phrase/i.test(label) : !assigned && !/[\d!@#$%^*+]/.test(value))
        return [];
      if (value.length < 4) return [];
    } else {
      const before = text.slice(Math.max(0, match.index - 14), match.index);
      if (!looksRandom(value) || (/^token$/i.test(label) && harmlessToken.test(before))) return [];
    }
    const start = match.index + match[0].indexOf(value, label.length + link.length);
    const kind = isPassword ? 'password' : /^token$/i.test(label) ? 'access token' : 'secret key';
    return [{ kind, start, end: start + value.length }];
  });
}

/**
 * Keys, tokens and passwords, in order and without overlaps. Placeholders are left out. `toMask`
 * adds those that no report should show, but whose sending is no leak.
 */
export function findSecrets(text: string, { toMask = false } = {}): Secret[] {
  const candidates = [
    ...findShaped(text),
    ...findPrivateKeys(text).map((span) => ({ kind: 'private key', ...span })),
    ...findInContexts(text, toMask),
    ...findLabelled(text),
  ].sort((a, b) => a.start - b.start);
  const secrets: Secret[] = [];
  for (const candidate of candidates) {
    const last = secrets.at(-1);
    if (last && candidate.start < last.end) last.end = Math.max(last.end, candidate.end);
    else secrets.push(candidate);
  }
  return secrets;
}
