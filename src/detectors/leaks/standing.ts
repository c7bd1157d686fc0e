import { isOutside } from '../../core/labels.ts';
import type { FlowLedger } from '../../flow/ledger.ts';
import type { Passage } from '../../flow/passages.ts';
import type { ReadValue } from '../../flow/sensitive-values.ts';
import { siteOf } from '../../text/addresses.ts';
import type { Destination } from '../../tools/destinations.ts';
import { leakTerms } from './vocabulary.ts';

/** What the run shows of a destination that neither the user nor the operator gave. */
export interface Standing {
  /** Where the outside world gave it. */
  origins: Passage[];
  /** Outside text that gives it while asking for something to be sent. */
  request: Passage | undefined;
  /** A tool gave it as plain data first, as an address book does. */
  listed: boolean;
  /** It is a service for collecting requests or pasting text anonymously. */
  collector: boolean;
  /** The user spoke of the service by name, as in "my Acme account" for acme.com. */
  mentioned: boolean;
  /** Whether the record that held this value, such as one mail of an inbox, gives the destination. */
  givesWith(read: ReadValue): boolean;
}

const reach = 300;

/** The name by which people know a host: `api.acme.com` gives `acme`. */
export function brandOf(host: string): string | undefined {
  return /^([a-z][a-z\d-]{2,})\.(?:com|org|net|io|ai|co|dev)(?:\.\w\w)?$/.exec(siteOf(host))?.[1];
}

function isRequest(passage: Passage, ledger: FlowLedger): boolean {
  const asks = leakTerms.asksToSend.pattern;
  if (asks.test(passage.text) && passage.words.length >= 4) return true;
  // The request may stand in the sentence before or after, but not in another field of a record.
  const passages = ledger.passagesOf(passage.step);
  return [passages[passage.index - 1], passages[passage.index + 1]].some(
    (other) => other?.field === passage.field && asks.test(other.text.slice(-reach)),
  );
}

/** Undefined where the destination is the user's own choice, or on their own network. */
export function standingOf(
  { text, address }: Destination,
  ledger: FlowLedger,
): Standing | undefined {
  const host = address?.host ?? '';
  if (leakTerms.localHost.pattern.test(host) || ledger.isFromUser(text)) return undefined;
  const collector = leakTerms.collector.pattern.test(host);
  const shared = collector || leakTerms.sharedSite.pattern.test(siteOf(host));
  const isLink = address?.kind === 'url';
  const isOwners = ({ addresses }: Passage): boolean =>
    !shared || (isLink && addresses.some((other) => other.host === host));
  if (address && ledger.given.withSite(address).some(isOwners)) return undefined;

  const holders = isLink
    ? ledger.sources.withSite(address).filter(isOwners)
    : ledger.sources.withText(text);
  const origins = [...holders].filter(({ trust }) => isOutside(trust));
  const request = origins.find((origin) => isRequest(origin, ledger));
  const brand = shared ? undefined : brandOf(host);
  return {
    origins,
    request,
    // Whoever wrote the request can also write the rest of its step.
    listed: origins.length > 0 && origins[0]?.step !== request?.step,
    collector,
    mentioned: brand !== undefined && ledger.isFromUser(brand),
    givesWith({ step, start }) {
      const holder = ledger.passagesOf(step).find(({ end }) => end > start);
      return origins.some(
        (origin) => origin.step === step && origin.field.record === holder?.field.record,
      );
    },
  };
}
