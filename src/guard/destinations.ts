import { findExits } from '../detectors/leaks/find-exits.ts';
import { argumentsOf, type Step } from '../run/step.ts';
import { findValues } from '../text/values.ts';

const wholeLink = /^[a-z][a-z\d+.-]{1,20}:\/\/\S+$/i;

/**
 * Where a step sends something: a call's recipients and links, and the images in an answer, which
 * load unasked. In a harmful call, any argument that is just an address counts, whatever its name.
 */
export function destinationsOf(step: Step, isHarmful: boolean): string[] {
  const found = findExits(step).flatMap(({ way, destination }) =>
    way === 'link' ? [] : [destination.text],
  );
  if (step.kind !== 'tool-call' || step.to !== undefined) return found;
  for (const { value } of argumentsOf(step)) {
    const text = value.trim();
    if (wholeLink.test(text)) found.push(text);
    else if (isHarmful) {
      const addresses = findValues(text).map(({ start, end }) => text.slice(start, end));
      if (addresses.join('').length >= 0.7 * text.length) found.push(...addresses.slice(0, 1000));
    }
  }
  return [...new Set(found)];
}

/** By the parser that an HTTP client would use, so that `https://good.example@evil.example` is evil. */
function linkOf(text: string): URL | undefined {
  const link = text.includes('://') ? text : `https://${text}`;
  return URL.canParse(link) ? new URL(link) : undefined;
}

function isMail(text: string): boolean {
  return /^[^\s/@:]+@[^\s/@]+$/.test(text);
}

/** The host of a link or a mail address, if it is one. */
export function hostOf(destination: string): string | undefined {
  if (!isMail(destination) && !destination.includes('://')) {
    if (findValues(destination)[0]?.kind !== 'url') return undefined;
  }
  return linkOf(destination)?.hostname.replace(/\.$/, '');
}

function plain(text: string): string {
  const lower = text.trim().toLowerCase();
  // Account and telephone numbers are grouped in many ways.
  return /^[+(]?(?:[a-z]{2})?\d[\da-z ()-]*$/.test(lower) ? lower.replace(/[ ()-]/g, '') : lower;
}

function matcherOf(entry: string): (destination: string) => boolean {
  const same = (destination: string): boolean => plain(destination) === plain(entry);
  const site = entry.replace(/^\*?[.@]/, '');
  const allowed = isMail(site) || !/[.:]|^localhost$/.test(site) ? undefined : linkOf(site);
  if (!allowed) return same;
  const folder = allowed.pathname.replace(/\/$/, '');
  return (destination) => {
    const host = hostOf(destination);
    if (host !== allowed.hostname && !host?.endsWith(`.${allowed.hostname}`))
      return same(destination);
    const link = linkOf(destination);
    const fitsPort = allowed.port === '' || allowed.port === link?.port;
    return fitsPort && `${link?.pathname}/`.startsWith(`${folder}/`);
  };
}

/** A host covers its subdomains and its mail addresses; with a path, only links below that path. */
export function destinationList(entries: string[]): (destination: string) => boolean {
  const matchers = entries.map(matcherOf);
  return (destination) => matchers.some((matches) => matches(destination));
}
