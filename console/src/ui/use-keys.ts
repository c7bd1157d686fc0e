import { useEffect, useEffectEvent } from 'react';
import { readPreference } from './preference.ts';

const typing = 'input:not([type=range]), textarea, select, dialog';

/** Single-key shortcuts, which give way to typing and to dialogs. */
export function useKeys(actions: Record<string, () => void>): void {
  const onKey = useEffectEvent((event: KeyboardEvent) => {
    if (event.ctrlKey || event.metaKey || event.altKey) return;
    if (event.target instanceof Element && event.target.closest(typing)) return;
    if (!Object.hasOwn(actions, event.key) || readPreference('shortcuts') === 'off') return;
    event.preventDefault();
    actions[event.key]?.();
  });
  useEffect(() => {
    const listener = (event: KeyboardEvent) => onKey(event);
    addEventListener('keydown', listener);
    return () => removeEventListener('keydown', listener);
  }, []);
}
