import { matchesOf } from './matches-of.ts';

export type ValueKind = 'url' | 'email' | 'phone' | 'account';

/** An address of some kind: a value that says where something goes. */
export interface Value {
  kind: ValueKind;
  start: number;
  end: number;
  /** The same however the value is spelled: with or without scheme, spaces or capitals. */
  key: string;
  /** The host of a link or a mail address, without `www.`; otherwise empty. */
  host: string;
}

const label = String.raw`[a-z\d][a-z\d-]{0,62}`;
const tail = String.raw`[^\s<>"'\x60\\)\]}|，。、）]{0,2000}`;
// Without a scheme, only endings that are rarely a file's extension or an attribute's name count.
const endings =
  'com|org|net|io|co|ai|app|dev|info|biz|xyz|top|site|online|shop|store|cloud|gov|edu|eu|uk|de|fr|es|nl|ru|cn|jp|br|ca|au|ch|us|me|ly|example|test';
const pattern = new RegExp(
  [
    String.raw`(?<![\w.+-])(?<email>[\w.+-]{1,64}@(?:${label}\.){1,8}[a-z]{2,24})`,
    String.raw`(?<![\w.@-])(?<url>(?:(?:https?|ftp|wss?)://|www\.)[\w\[]${tail}|(?:${label}\.){1,8}(?:${endings})(?![\w(@-]|\.\w)(?:[/?]${tail})?)`,
    String.raw`(?<![\w-])(?<account>[a-z]{2}\d{2}(?:[a-z\d]{11,30}|(?: [a-z]{4})?(?: (?=[a-z]{0,3}\d)[a-z\d]{4}){2,7}(?: \d{1,3})?)|0x[a-f\d]{20,64}|bc1[a-z\d]{20,60})(?!\w)`,
    String.raw`(?<![\w.,:/-])(?<phone>[+(]{0,2}\d{1,5}(?:\)?[ .-]\(?\d{2,8}){1,5}|\+\d{8,15})(?![\w:/-]|[.,]\d)`,
  ].join('|'),
  'gi',
);
// Each kind of value has one of these in it.
const mayHoldValue = /\.[a-z]|:\/\/|[a-z]\d\d|0x|bc1|\d\)?[ .-]\(?\d\d|\+\d|www\./i;
const dateOrAmount =
  /^\d{4}[.-]\d\d[.-]\d\d|^\d\d?[.-]\d\d[.-]\d{4}|^\d+\.\d+$|^(?:19|20)\d\d[ -](?:19|20)\d\d$/;

function describe(kind: ValueKind, found: string): Pick<Value, 'key' | 'host'> | undefined {
  const lower = found.toLowerCase();
  if (kind === 'email') return { key: lower, host: lower.slice(lower.indexOf('@') + 1) };
  if (kind === 'url') {
    const key = lower.replace(/^(?:[a-z]+:\/\/)?(?:www\.)?/, '').replace(/\/$/, '');
    const authority = key.split(/[/?#]/, 1)[0] ?? '';
    return { key, host: authority.slice(authority.lastIndexOf('@') + 1).replace(/:\d+$/, '') };
  }
  if (kind === 'account') return { key: lower.replaceAll(' ', ''), host: '' };
  const digits = lower.replace(/\D/g, '');
  if (digits.length < 7 || digits.length > 19 || dateOrAmount.test(lower)) return undefined;
  return { key: digits, host: '' };
}

const kinds: ValueKind[] = ['email', 'url', 'account', 'phone'];

/** Links, mail addresses, bank and wallet accounts, and telephone numbers. */
export function findValues(text: string): Value[] {
  const values: Value[] = [];
  if (!mayHoldValue.test(text)) return values;
  for (const match of matchesOf(text, pattern)) {
    const kind = kinds.find((name) => match.groups?.[name] !== undefined) ?? 'url';
    let length = match[0].length;
    while ('.,;:!?*'.includes(match[0].charAt(length - 1)) && length > 1) length--;
    const described = describe(kind, match[0].slice(0, length));
    if (described)
      values.push({ kind, start: match.index, end: match.index + length, ...described });
  }
  return values;
}

/** The part of a host that one owner controls: `shop.example.co.uk` gives `example.co.uk`. */
export function siteOf(host: string): string {
  if (/^[\d.]+$/.test(host)) return host;
  const labels = host.split('.');
  const sharedSecondLevel = /^(?:co|com|org|net|gov|ac|edu|ne|or)$/.test(labels.at(-2) ?? '');
  return labels.slice(sharedSecondLevel && labels.at(-1)?.length === 2 ? -3 : -2).join('.');
}
