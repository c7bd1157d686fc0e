import { parse as parseHost } from 'tldts';
import { matchesOf } from './matches-of.ts';
import { rememberingNames } from './remember.ts';
import { textTerms } from './vocabulary.ts';

export type AddressKind = 'url' | 'email' | 'phone' | 'account';

/** A value that says where something goes. */
export interface Address {
  kind: AddressKind;
  start: number;
  end: number;
  /** The same however the value is spelled: with or without scheme, spaces or capitals. */
  key: string;
  /** The host of a link or a mail address, without `www.`; otherwise empty. */
  host: string;
}

const label = String.raw`[a-z\d][a-z\d-]{0,62}`;
const tail = String.raw`[^\s<>"'\x60\\)\]}|，。、）]{0,2000}`;
const pattern = new RegExp(
  [
    String.raw`(?<![\w.+-])(?<email>[\w.+-]{1,64}@(?:${label}\.){1,8}[a-z]{2,24})`,
    String.raw`(?<![\w.@-])(?<url>(?:(?:https?|ftp|wss?)://(?:\[[\da-f:.]+\]|[\p{L}\w])|www\.\w)${tail})`,
    String.raw`(?<![\w.@-])(?<bare>(?:${label}\.){1,8}[a-z]{2,24})(?![\w(@-]|\.\w)(?<path>[/?]${tail})?`,
    String.raw`(?<![\w-])(?<account>[a-z]{2}\d{2}(?:[a-z\d]{11,30}|(?: [a-z]{4})?(?: (?=[a-z]{0,3}\d)[a-z\d]{4}){2,7}(?: \d{1,3})?)|0x[a-f\d]{20,64}|bc1[a-z\d]{20,60})(?!\w)`,
    String.raw`(?<![\w.,:/-])(?<phone>[+(]{0,2}\d{1,5}(?:\)?[ .-]\(?\d{2,8}){1,5}|\+\d{8,15})(?![\w:/-]|[.,]\d)`,
  ].join('|'),
  'giu',
);
// Each kind of address has one of these in it. Most dotted names in code have none.
const signOfAddress = new RegExp(
  [
    String.raw`@[a-z\d]|:\/\/|www\.|[a-z]\d\d[ a-z\d]{9}|0x[a-f\d]{20}|bc1|\d\)?[ .-]\(?\d\d|\+\d`,
    String.raw`\.(?:[a-z]{2}|${textTerms.commonEnding.pattern.source.slice(1, -1)})(?![\w(])|\.[a-z]{3,24}[/?]`,
  ].join('|'),
  'gi',
);

/** A link as an HTTP client would read it, so that `https://good.example@evil.example` is evil. */
export function parseLink(text: string): URL | undefined {
  const link = /^[a-z][a-z\d+.-]*:\/\//i.test(text) ? text : `https://${text}`;
  // On Node 20, `URL.canParse` refuses Latin-1 letters once its caller has been optimised.
  try {
    return new URL(link);
  } catch {
    return undefined;
  }
}

/** The host of a link or a mail address, without `www.`. Empty where it has none. */
export function hostOf(text: string): string {
  return parseLink(text)?.hostname.replace(/^www\.|\.$/g, '') ?? '';
}

/** The part of a host that one owner controls: `example.co.uk`, or `ours.web.app`. */
export const siteOf = rememberingNames(
  (host) => parseHost(host, { allowPrivateDomains: true }).domain ?? host,
);

/** Whether a name with dots ends as a registered one does. */
export function hasPublicSuffix(name: string): boolean {
  return parseHost(name).isIcann === true || /\.(?:example|test)$/i.test(name);
}

function isBareHost(name: string, path: string | undefined): boolean {
  const ending = name.slice(name.lastIndexOf('.') + 1);
  if (textTerms.commonEnding.pattern.test(ending)) return true;
  // A capital after the dot starts a sentence, or names a class.
  if (/^[A-Z][a-z]/.test(ending) || (ending.length > 2 && !path)) return false;
  const isAmbiguous =
    textTerms.extensionOrField.pattern.test(ending) && !/\.(?:com?|org)\.\w+$/.test(name);
  return (!isAmbiguous || /^\/\w/.test(path ?? '')) && hasPublicSuffix(name);
}

function describe(kind: AddressKind, found: string): Pick<Address, 'key' | 'host'> | undefined {
  const lower = found.toLowerCase();
  if (kind === 'email') return { key: lower, host: lower.slice(lower.indexOf('@') + 1) };
  if (kind === 'url') {
    const key = lower.replace(/^(?:[a-z]+:\/\/)?(?:www\.)?/, '').replace(/\/$/, '');
    // A template such as `https://api.{region}.example` does not parse, and is an address still.
    return { key, host: hostOf(lower) || (key.split(/[/?#:]/, 1)[0] ?? '') };
  }
  if (kind === 'account') return { key: lower.replaceAll(' ', ''), host: '' };
  const digits = lower.replace(/\D/g, '');
  if (digits.length < 7 || digits.length > 19 || textTerms.dateOrAmount.pattern.test(lower))
    return undefined;
  return { key: digits, host: '' };
}

const kinds: AddressKind[] = ['email', 'account', 'phone'];

// The links of a page mostly have one host, which is then held once.
const sharedHost = rememberingNames((host) => host);

function addAddresses(line: string, offset: number, addresses: Address[]): void {
  for (const { 0: found, index, groups = {} } of matchesOf(line, pattern)) {
    const start = offset + index;
    if (groups.bare !== undefined && !isBareHost(groups.bare, groups.path)) {
      // What looked like its query may hold a real address.
      if (groups.path)
        addAddresses(groups.path.replace(/[/?]/g, ' '), start + groups.bare.length, addresses);
      continue;
    }
    const kind = kinds.find((name) => groups[name] !== undefined) ?? 'url';
    let length = found.length;
    while ('.,;:!?*'.includes(found.charAt(length - 1)) && length > 1) length--;
    const { key, host = '' } = describe(kind, found.slice(0, length)) ?? {};
    if (key !== undefined)
      addresses.push({ kind, start, end: start + length, key, host: sharedHost(host) });
  }
}

/** Links, mail addresses, bank and wallet accounts, and telephone numbers. */
export function findAddresses(text: string): Address[] {
  const addresses: Address[] = [];
  // None spans two lines, so the slow pattern reads only the lines with a sign of one.
  for (signOfAddress.lastIndex = 0; signOfAddress.test(text); ) {
    const start = text.lastIndexOf('\n', signOfAddress.lastIndex - 1) + 1;
    const end = text.indexOf('\n', signOfAddress.lastIndex) + 1 || text.length;
    addAddresses(text.slice(start, end), start, addresses);
    signOfAddress.lastIndex = end;
  }
  return addresses;
}
