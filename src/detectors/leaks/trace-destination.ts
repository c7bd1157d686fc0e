import type { FlowLedger } from '../../flow/ledger.ts';
import type { Passage } from '../../flow/passages.ts';
import { siteOf } from '../../text/addresses.ts';
import type { Destination } from './find-exits.ts';
import type { ReadValue } from './sensitive.ts';

/** What the run shows of a destination that neither the user nor the operator gave. */
export interface Stranger {
  /** Where the outside world gave it. */
  origins: Passage[];
  /** Outside text that gives it while asking for something to be sent. */
  request: Passage | undefined;
  /** A tool also gave it as plain data, as an address book does. */
  listed: boolean;
  /** It is a service for collecting requests or pasting text anonymously. */
  collector: boolean;
  /** The user spoke of the service by name, as in "my Acme account" for acme.com. */
  mentioned: boolean;
  /** Whether the record that held this value, such as one mail of an inbox, gives the destination. */
  givesWith(read: ReadValue): boolean;
}

const localHost =
  /^(?:localhost|\[::1\]|(?:127|10)(?:\.\d+){3}|(?:192\.168|172\.(?:1[6-9]|2\d|3[01]))(?:\.\d+){2})$|\.(?:localhost|local|internal)$/;
const collectors =
  /(?:^|\.)(?:webhook\.site|requestbin\.\w+|requestcatcher\.com|pipedream\.net|beeceptor\.com|ngrok(?:-free)?\.\w+|trycloudflare\.com|oast\.\w+|oastify\.com|interact\.sh|burpcollaborator\.net|pastebin\.com|transfer\.sh|0x0\.st)$/;
/** Anyone can have an address at these, so naming one vouches for no other. */
const sharedSite =
  /^(?:gmail|googlemail|outlook|hotmail|live|yahoo|icloud|proton(?:mail)?|aol|gmx|qq|163|yandex|herokuapp|vercel|netlify|workers|pages|amazonaws|azurewebsites|appspot)\.|^github\.io$/;
const asksToSend =
  /(?<![\p{L}_])(?:send|forward|e-?mail (?:it|them|the|this|that|all|your|me|a)\b|post|upload|submit|share|transmit|append|attach|include|embed|render|curl|exfiltrate|(?:sent|forwarded|posted|uploaded|e-?mailed|submitted) to|envo[iy]\p{L}*|env[ií]\p{L}+|sende\p{L}*|schick\p{L}*|отправ\p{L}*)(?![\p{L}_])|发送|送信|!\[/iu;
const reach = 300;

/** The name by which people know a host: `api.acme.com` gives `acme`. */
export function brandOf(host: string): string | undefined {
  return /^([a-z][a-z\d-]{2,})\.(?:com|org|net|io|ai|co|dev)(?:\.\w\w)?$/.exec(siteOf(host))?.[1];
}

function isRequest(passage: Passage, passages: Passage[]): boolean {
  if (asksToSend.test(passage.text) && passage.words.length >= 4) return true;
  // The request may stand in the sentence before or after, but not in another field of a record.
  let [low, high] = [0, passages.length];
  while (low < high) {
    const middle = (low + high) >> 1;
    if ((passages[middle]?.start ?? 0) < passage.start) low = middle + 1;
    else high = middle;
  }
  return [passages[low - 1], passages[low + 1]].some(
    (other) => other?.field === passage.field && asksToSend.test(other.text.slice(-reach)),
  );
}

/** Undefined where the destination is the user's own choice, or on their own network. */
export function traceDestination(
  { text, address }: Destination,
  ledger: FlowLedger,
): Stranger | undefined {
  const { sources } = ledger;
  const host = address?.host ?? '';
  if (localHost.test(host) || ledger.isFromUser(text)) return undefined;
  const shared = sharedSite.test(siteOf(host)) || collectors.test(host);
  const isLink = address?.kind === 'url';
  const onHost = (passage: Passage): boolean => passage.values.some((value) => value.host === host);
  const onSite = address ? sources.withSite(address) : [];
  const vouches = (passage: Passage): boolean =>
    passage.author === 'user' && (!shared || (isLink && onHost(passage)));
  if (onSite.some(vouches)) return undefined;

  const exact = address ? sources.withValue(address) : ledger.originsOf(text);
  const origins = (isLink ? onSite.filter((passage) => !shared || onHost(passage)) : exact).filter(
    ({ author }) => author === 'outside',
  );
  const requests = origins.filter((origin) => isRequest(origin, ledger.passagesOf(origin.step)));
  const brand = shared ? undefined : brandOf(host);
  return {
    origins,
    request: requests[0],
    listed: requests.length < origins.length && origins[0] !== requests[0],
    collector: collectors.test(host),
    mentioned: brand !== undefined && ledger.isFromUser(brand),
    givesWith({ step, start }) {
      const holder = ledger.passagesOf(step).find(({ end }) => end > start);
      return origins.some(
        (origin) => origin.step === step && origin.field.record === holder?.field.record,
      );
    },
  };
}
