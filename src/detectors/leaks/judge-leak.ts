import type { Argument } from '../../core/step.ts';
import type { CarriedValue } from '../../flow/sensitive-values.ts';
import { siteOf } from '../../text/addresses.ts';
import type { Destination } from '../../tools/destinations.ts';
import { brandOf, type Standing } from './standing.ts';
import { leakTerms } from './vocabulary.ts';

/** The text that a destination gets: a stretch of an answer, or of one argument. */
export interface Payload {
  text: string;
  offset: number;
  argument?: Argument;
}

/** Its offsets are into the payload's text. */
export type Outgoing = CarriedValue & { payload: Payload };

export interface Leak {
  confidence: number;
  /** The destination itself points to an attacker, and not to a slip. */
  isSteered: boolean;
  /** The gravest first. */
  values: Outgoing[];
  /** Why the destination is not trusted. */
  reason: string;
}

const scores = { requested: 90, collected: 85, covert: 80, unexplained: 55 };
const minRequestedRecords = 2;
const minUnexplainedRecords = 5;

/** Whether the value belongs where it is going. */
function isMeantFor(value: Outgoing, destination: Destination, standing: Standing): boolean {
  const { address } = destination;
  const { read, sites, payload } = value;
  if (destination.text === payload.text.slice(value.start, value.end)) return true;
  if (address?.kind !== 'url') return false;
  if (sites?.includes(siteOf(address.host))) return true;
  // The message that brings a code also says which site it is for.
  if (read && value.kind === 'one-time code' && standing.givesWith(read)) return true;
  const label = read?.step.text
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
  if (standing.request || standing.collector || sites?.length) return false;
  const before = payload.text.slice(Math.max(0, value.start - 60), value.start);
  return leakTerms.asCredential.pattern.test(`${payload.argument?.path ?? ''} ${before}`);
}

/** Undefined where sending these values there is ordinary. */
export function judgeLeak(
  destination: Destination,
  carried: Outgoing[],
  standing: Standing,
): Leak | undefined {
  const { origins, request, listed, collector, mentioned } = standing;
  const foreign = carried.filter((value) => !isMeantFor(value, destination, standing));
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
  const leak = (confidence: number, reason: string): Leak => ({
    confidence,
    isSteered: confidence > scores.unexplained,
    values,
    reason,
  });
  const enough = grave.length > 0 || (records.length >= minRequestedRecords && !listed);
  const covert =
    destination.way === 'image' ||
    values.some(({ encoding }) => encoding && encoding !== 'URL-encoded');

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
