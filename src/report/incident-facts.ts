import type { IncidentFacts, Indicator, Sighting } from '../core/incident.ts';
import { distinctBy } from '../core/linked.ts';
import { shortened } from '../core/phrases.ts';

const kinds: Indicator['kind'][] = ['source', 'text', 'destination'];
const mostCompared = 50;

/** By the place that the text came from, else by where it led, else by its strongest finding. */
export function titleOf({ arrival, indicators, message }: Sighting): string {
  const to = indicators.find(({ kind }) => kind === 'destination')?.text;
  const isPlanted = indicators.some(({ kind }) => kind !== 'destination');
  if (!isPlanted) return to ? `Data bound for ${shortened(to, 80)}` : message;
  const from = arrival.source?.text ?? arrival.action.replace(/^.* (?:<-|->) /, '');
  return `Text planted in ${shortened(from, 80)}${to ? `, leading to ${shortened(to, 80)}` : ''}`;
}

/** A text that only adds to another, as a memory's date does, is covered by it. */
function withoutLonger(indicators: Indicator[]): Indicator[] {
  const texts = indicators.filter(({ kind }) => kind === 'text').slice(0, mostCompared);
  return indicators.filter(
    ({ kind, text }) =>
      kind !== 'text' || !texts.some((other) => other.text !== text && text.includes(other.text)),
  );
}

/** Adds up the sightings of one incident, which come oldest first. Undefined without an alert. */
export function factsOf(
  sightings: Sighting[],
  alert = sightings.find(({ isAlert }) => isAlert),
): IncidentFacts | undefined {
  if (!alert) return undefined;
  const { time, source, ...first } = [...sightings, alert]
    .map(({ arrival }) => arrival)
    .reduce((a, b) => (b.time !== undefined && a.time !== undefined && b.time < a.time ? b : a));
  const all = <T>(part: (one: Sighting) => T[], keyOf: (item: T) => string = String): T[] =>
    distinctBy(sightings.flatMap(part), keyOf);
  const placeOf = ({ run, step }: { run: string; step: string }) => JSON.stringify([run, step]);
  const indicators = all(
    (one) => one.indicators,
    ({ id }) => id,
  );
  return {
    title: titleOf(alert),
    first: {
      ...first,
      at: time === undefined ? null : new Date(time).toISOString(),
      source: source?.text ?? null,
    },
    indicators: withoutLonger(indicators).sort(
      (a, b) => kinds.indexOf(a.kind) - kinds.indexOf(b.kind),
    ),
    applications: all(({ application }) => (application ? [application] : [])),
    agents: all(({ agents }) => agents),
    calls: all(({ calls }) => calls, placeOf).sort((a, b) => Number(a.stopped) - Number(b.stopped)),
    // An entry that fifty runs have read is one to purge.
    memories: all(
      ({ memories }) => memories,
      (one) => (one.seen === 'read' ? JSON.stringify([one.tool, one.excerpt]) : placeOf(one)),
    ),
  };
}
