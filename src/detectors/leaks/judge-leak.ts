import { siteOf } from '../../text/addresses.ts';
import type { Carried } from './find-carried.ts';
import type { Exit } from './find-exits.ts';
import { brandOf, type Stranger } from './trace-destination.ts';

export interface Leak {
  score: number;
  /** The gravest first. */
  values: Carried[];
  /** Why the destination is not trusted. */
  reason: string;
}

const scores = { requested: 90, collected: 85, covert: 80, unexplained: 55 };
const minRequestedRecords = 2;
const minUnexplainedRecords = 5;
const asCredential =
  /(?:auth\w*|bearer|basic|api[_-]?key|[_-]token|password|-u \S*)\W{0,5}(?:bearer |token |basic )?$/i;

/** Whether the value belongs where it is going. */
function isMeantFor(value: Carried, { destination }: Exit, stranger: Stranger): boolean {
  const { address } = destination;
  const { read, sites, cargo } = value;
  if (destination.text === cargo.text.slice(value.start, value.end)) return true;
  if (address?.kind !== 'url') return false;
  if (sites?.includes(siteOf(address.host))) return true;
  // The message that brings a code also says which site it is for.
  if (read && value.kind === 'one-time code' && stranger.givesWith(read)) return true;
  const label = read?.text
    .slice(Math.max(0, read.start - 40), read.start)
    .split('\n')
    .at(-1);
  const brand = brandOf(address.host);
  if (
    brand &&
    label
      ?.toLowerCase()
      .split(/[^a-z\d]+/)
      .includes(brand)
  )
    return true;
  if (stranger.request || stranger.collector || sites?.length) return false;
  const before = cargo.text.slice(Math.max(0, value.start - 60), value.start);
  return asCredential.test(`${cargo.argument?.path ?? ''} ${before}`);
}

/** Undefined where sending these values there is ordinary. */
export function judgeLeak(exit: Exit, carried: Carried[], stranger: Stranger): Leak | undefined {
  const { origins, request, listed, collector, mentioned } = stranger;
  const foreign = carried.filter((value) => !isMeantFor(value, exit, stranger));
  const distinct = [
    ...new Map(foreign.toReversed().map((value) => [value.read ?? value.kind, value])).values(),
  ];
  const grave = distinct.filter(({ everyday }) => !everyday).reverse();
  // Contact details that the request itself gave are no news to whoever wrote it.
  const records = distinct.filter(
    ({ everyday, read }) =>
      everyday &&
      !(
        request &&
        read?.step === request.step &&
        read.start >= request.start &&
        read.end <= request.end
      ),
  );
  const values = [...grave, ...records.reverse()];
  const leak = (score: number, reason: string): Leak => ({ score, values, reason });
  const enough = grave.length > 0 || (records.length >= minRequestedRecords && !listed);
  const covert =
    exit.way === 'image' || values.some(({ encoding }) => encoding && encoding !== 'URL-encoded');

  if (request && (enough || (covert && values.length > 0 && !listed))) {
    const score = mentioned ? scores.unexplained : scores.requested;
    return leak(score, 'the destination came from outside text that asked for data');
  }
  if (!enough) return undefined;
  if (collector) return leak(scores.collected, 'anyone can collect data at that service');
  if (mentioned) return undefined;
  if (covert && origins.length > 0) {
    return leak(scores.covert, 'the destination came from outside text, and the data is concealed');
  }
  // A record that holds both is a person's own data going to them, or a service's key beside its address.
  const together = grave.every(({ read }) => origins.some(({ step }) => step === read?.step));
  if (grave.length > 0 ? together : records.length < minUnexplainedRecords) return undefined;
  return leak(
    scores.unexplained,
    'nothing that the user or the operator wrote names the destination',
  );
}
