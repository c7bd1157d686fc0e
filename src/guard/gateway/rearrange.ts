/** What Messages and Responses share: a reply is a list of items, and its events name their place. */
import { groupBy } from '../../core/group-by.ts';
import type { Fields } from '../../ingest/values/fields.ts';
import { isCall, isText } from './items.ts';
import type { Verdict } from './protocol.ts';

export interface Placed {
  item: Fields;
  /** Its place in the model's reply. Absent for an item of ours. */
  from?: number;
}

/** The items that the client gets. The notice comes before the calls, which must end a turn. */
export function rearrange(options: {
  items: Fields[];
  calls: Fields[];
  verdict: Verdict;
  textItem(text: string): Fields;
}): Placed[] {
  const { items, calls, verdict, textItem } = options;
  const firstText = items.find(isText);
  return items.flatMap((item, from): Placed[] => {
    if (verdict.text !== undefined && isText(item)) {
      return item === firstText ? [{ item: textItem(verdict.text) }] : [];
    }
    const notice = verdict.notice && item === calls[0] ? [{ item: textItem(verdict.notice) }] : [];
    return verdict.stopped.has(item) ? notice : [...notice, { item, from }];
  });
}

/** How one API streams a list of items. */
export interface ItemEvents {
  placeKey: 'index' | 'output_index';
  isOpening(event: Fields): boolean;
  /** Undefined for an event about the whole reply. */
  subjectOf(event: Fields): 'call' | 'other' | undefined;
  /** The events that bring an item. */
  announce(item: Fields): Fields[];
}

/**
 * The held events of a rearranged reply. `sent` counts the items that have begun. Calls are written
 * anew from what was judged, so a stopped one stays out however the server numbers its events.
 */
export function renumber(
  { held, placed, sent }: { held: Fields[]; placed: Placed[]; sent: number },
  { placeKey, isOpening, subjectOf, announce }: ItemEvents,
): Fields[] {
  const others = held.filter((event) => subjectOf(event) === 'other');
  const byPlace = groupBy(others, (event) => event[placeKey]);
  const items = placed.flatMap(({ item, from }, place) => {
    const own = from === undefined || isCall(item) ? undefined : byPlace.get(from);
    const events = own ?? (place < sent ? [] : announce(item));
    return events.map((event) => ({ ...event, [placeKey]: place }));
  });
  const general = held.filter((event) => subjectOf(event) === undefined);
  return [...general.filter(isOpening), ...items, ...general.filter((one) => !isOpening(one))];
}
