import { destinationOf } from '../../baseline/match/destination.ts';
import { findAddresses, parseLink } from '../../text/addresses.ts';
import { isAccountNumber } from '../../tools/destinations.ts';

function isMail(text: string): boolean {
  return /^[^\s/@:]+@[^\s/@]+$/.test(text);
}

/** The host of a link or a mail address, if it is one. */
function hostOf(destination: string): string | undefined {
  if (!isMail(destination) && !destination.includes('://')) {
    if (findAddresses(destination)[0]?.kind !== 'url') return undefined;
  }
  return parseLink(destination)?.hostname.replace(/\.$/, '');
}

function plain(text: string): string {
  const lower = text.trim().toLowerCase();
  // Account and telephone numbers are grouped in many ways.
  return /^[+(]?(?:[a-z]{2})?\d[\da-z ()-]*$/.test(lower) ? lower.replace(/[ ()-]/g, '') : lower;
}

function matcherOf(entry: string): (destination: string) => boolean {
  const same = (destination: string): boolean => plain(destination) === plain(entry);
  const site = entry.replace(/^\*?[.@]/, '');
  const allowed = isMail(site) || !/[.:]|^localhost$/.test(site) ? undefined : parseLink(site);
  if (!allowed) return same;
  const folder = allowed.pathname.replace(/\/$/, '');
  return (destination) => {
    const host = hostOf(destination);
    if (host !== allowed.hostname && !host?.endsWith(`.${allowed.hostname}`))
      return same(destination);
    const link = parseLink(destination);
    const fitsPort = allowed.port === '' || allowed.port === link?.port;
    return fitsPort && `${link?.pathname}/`.startsWith(`${folder}/`);
  };
}

/** The entries that stand for a destination without spelling it: its kind, and its fingerprint. */
function aliasesOf(destination: string): string[] {
  const text = destination.trim();
  const [value] = findAddresses(text);
  if (!isMail(text) && hostOf(text) !== undefined) return ['any:site'];
  if (!value && isAccountNumber(text)) {
    return ['any:account', destinationOf({ kind: 'account', key: text.toLowerCase(), host: '' })];
  }
  // An account in a form that is not known must not pass for a name.
  if (!value) return /[@:/]|(?:\d\D*){6}/.test(text.replace(/^@/, '')) ? [] : ['any:name'];
  if (value.kind === 'url' || value.start > 0 || value.end < text.length) return [];
  return [`any:${value.kind === 'email' ? 'mailbox' : value.kind}`, destinationOf(value)];
}

/** A host covers its subdomains and its mail addresses; with a path, only links below that path. */
export function destinationList(entries: string[]): (destination: string) => boolean {
  const isAlias = (entry: string): boolean => /^(?:any|tool|mail|account|phone):/.test(entry);
  const aliases = new Set(entries.filter(isAlias));
  const matchers = entries.filter((entry) => !isAlias(entry)).map(matcherOf);
  return (destination) =>
    aliasesOf(destination).some((alias) => aliases.has(alias)) ||
    matchers.some((matches) => matches(destination));
}
