import { createHash } from 'node:crypto';
import type { Habit } from '../../core/baseline.ts';
import type { Step } from '../../core/step.ts';
import type { FlowLedger } from '../../flow/ledger.ts';
import { type Address, findAddresses, hostOf } from '../../text/addresses.ts';
import type { Destination } from '../../tools/destinations.ts';

export type AddressKey = Pick<Address, 'kind' | 'key' | 'host'>;

const fingerprinted = /^(?:mail:[\da-f]{16}@[\w.-]+|account:[\da-f]{16}|phone:[\da-f]{5})$/;
const mailDomain = /^@[\w.-]+$/;
const host = /^(?:\*\.)?[\p{L}\p{N}_-]+(?:\.[\p{L}\p{N}_-]+)*$|^\[[\da-f:.]+\]$/u;

export function fingerprint(key: string, length: number): string {
  return createHash('sha256').update(`stitchguard ${key}`).digest('hex').slice(0, length);
}

/** An address as a baseline holds it: a link by its host, and any other by a fingerprint. */
export function destinationOf(address: AddressKey): string {
  switch (address.kind) {
    case 'url':
      return address.host;
    case 'email':
      return `mail:${fingerprint(address.key, 16)}@${address.host}`;
    case 'account':
      return `account:${fingerprint(address.key, 16)}`;
    case 'phone':
      // All numbers can be tried, so each fingerprint is shared by thousands of them.
      return `phone:${fingerprint(address.key, 5)}`;
  }
}

/** A call's recipients, links and accounts, and the images in an answer, which load unasked. */
export function addressedBy(
  ledger: FlowLedger,
  step: Step,
): (Destination & { address: Address })[] {
  const found = ledger
    .destinationsOf(step)
    .flatMap(({ address, ...rest }) =>
      address && rest.way !== 'link' ? { ...rest, address } : [],
    );
  return [...new Map(found.map((one) => [one.address.key, one])).values()];
}

export function habitOf(destination: string): Habit {
  if (destination.startsWith('account:')) return 'accounts';
  if (destination.startsWith('phone:')) return 'phones';
  return destination.includes('@') ? 'mailboxes' : 'sites';
}

/** An entry as it is looked up, whether it was learned or a person wrote a plain address. */
export function readDestination(entry: string): string | undefined {
  const text = entry.trim().toLowerCase();
  if (fingerprinted.test(text) || mailDomain.test(text)) return text;
  const [value] = findAddresses(text);
  if (value?.start === 0 && value.end === text.length) {
    // Only hosts are compared, so a path would allow more than it says.
    return value.kind === 'url' && /[/?#]/.test(value.key) ? undefined : destinationOf(value);
  }
  if (/^account:[\w-]+$/.test(text))
    return destinationOf({ kind: 'account', key: text.slice('account:'.length), host: '' });
  if (!host.test(text)) return undefined;
  // A name in another script is compared in the form that a link's host has.
  return /[^ -~]/.test(text) ? hostOf(text) : text;
}

export class DestinationSet {
  readonly #entries: Set<string>;

  constructor(entries: string[]) {
    this.#entries = new Set(entries.flatMap((entry) => readDestination(entry) ?? []));
  }

  /** `@example.com` covers that domain's mailboxes, and `*.example.com` its subdomains. */
  has(destination: string): boolean {
    if (this.#entries.has(destination)) return true;
    const at = destination.indexOf('@');
    if (at >= 0) return this.#entries.has(destination.slice(at));
    const labels = destination.split('.').slice(-10);
    return labels.some((_, from) => this.#entries.has(`*.${labels.slice(from).join('.')}`));
  }
}
