import { type ReactNode, useState } from 'react';
import { number } from './format.ts';

/** The first items of a list that may be very long, and the button that shows more. */
export function usePaged<T>(items: T[], pageSize: number, least = 0): [T[], ReactNode] {
  const [asked, setAsked] = useState(pageSize);
  const count = Math.max(asked, least);
  const more = items.length > count && (
    <button type="button" className="button more" onClick={() => setAsked(count + pageSize)}>
      Show more ({number(items.length - count)} left)
    </button>
  );
  return [items.slice(0, count), more];
}
