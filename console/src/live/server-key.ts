import { readPreference, savePreference } from '../ui/preference.ts';
import { changeQuery, currentRoute } from '../ui/route.ts';

// Not a cookie, which a browser would also send to an agent's own server on another port.
export const serverKey = (): string | undefined => readPreference('key');

/** Takes the key out of the link that `serve` prints, now and whenever it is opened in any tab. */
export function watchForKey(onChange: () => void): void {
  const take = (): void => {
    const key = currentRoute().query.get('key');
    if (!key) return;
    // A link that was cut or pasted badly could hold what no header may.
    if (/^\w+$/.test(key)) savePreference('key', key);
    changeQuery({ key: undefined });
    onChange();
  };
  take();
  addEventListener('hashchange', take);
  addEventListener('storage', onChange);
}
