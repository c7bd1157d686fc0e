import { chat } from './chat.ts';
import { messages } from './messages.ts';
import type { Protocol } from './protocol.ts';
import { responses } from './responses.ts';

/** `stored` is the id of a response that is fetched, or cancelled, and comes back whole. */
export interface Route {
  protocol: Protocol;
  stored?: string | undefined;
}

/** Servers forgive escapes, capitals and spare slashes, so none of those may hide a model call. */
function plain(path: string): string {
  const unescaped = path.replace(/%([0-7][\da-f])/gi, (_, code: string) =>
    String.fromCharCode(Number.parseInt(code, 16)),
  );
  return unescaped.replace(/\/+/g, '/').replace(/\/$/, '');
}

/** By the path's end, since providers put all sorts of things in front. Undefined for any other. */
export function routeOf(method: string, given: string): Route | undefined {
  const path = plain(given);
  const fetched = method === 'GET' ? /\/responses\/([^/]+)$/i : /\/responses\/([^/]+)\/cancel$/i;
  const stored = fetched.exec(path)?.[1];
  if (stored !== undefined) return { protocol: responses, stored };
  if (method !== 'POST') return undefined;
  if (/\/chat\/completions$/i.test(path)) return { protocol: chat };
  if (/\/responses(?:\/compact)?$/i.test(path)) return { protocol: responses };
  const isMessages = /\/messages$/i.test(path) && !/\/threads\//i.test(path);
  return isMessages ? { protocol: messages } : undefined;
}

/** The id of the stored conversation to which a request adds items, with no call of a model. */
export function extendedBy(method: string, path: string): string | undefined {
  return method === 'POST' ? /\/conversations\/([^/]+)\/items$/i.exec(plain(path))?.[1] : undefined;
}
