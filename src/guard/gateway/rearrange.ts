/** What Messages and Responses share: a reply is a list of items, and its events name their place. */
import type { Fields } from '../../ingest/values/fields.ts';
import { isText } from './items.ts';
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

/**
 * The held events of a rearranged reply. An item keeps its own events, with its new place in them,
 * and `announce` makes those of an item that has none. `sent` counts the items that have begun.
 */
export function renumber(options: {
  held: Fields[];
  placed: Placed[];
  sent: number;
  placeKey: 'index' | 'output_index';
  isOpening(event: Fields): boolean;
  announce(item: Fields): Fields[];
}): Fields[] {
  const { held, placed, sent, placeKey, isOpening, announce } = options;
  const byPlace = new Map<unknown, Fields[]>();
  for (const event of held) {
    const events = byPlace.get(event[placeKey]) ?? [];
    events.push(event);
    byPlace.set(event[placeKey], events);
  }
  const general = byPlace.get(undefined) ?? [];
  const items = placed.flatMap(({ item, from }, place) => {
    const own = from === undefined ? undefined : byPlace.get(from);
    const events = own ?? (place < sent ? [] : announce(item));
    return events.map((event) => ({ ...event, [placeKey]: place }));
  });
  return [...general.filter(isOpening), ...items, ...general.filter((one) => !isOpening(one))];
}
