import { useMemo, useSyncExternalStore } from 'react';

interface Route {
  page: string;
  /** The run of `#/runs/ID`, or the question of `#/approvals/ID`. */
  id: string | undefined;
  query: URLSearchParams;
}

function decoded(text: string): string {
  try {
    return decodeURIComponent(text);
  } catch {
    return text;
  }
}

function parseRoute(hash: string): Route {
  const [, page = '', id, query] = /^#?\/?([^/?]*)(?:\/([^?]*))?(?:\?(.*))?$/s.exec(hash) ?? [];
  return {
    page: page || 'runs',
    id: id ? decoded(id) : undefined,
    query: new URLSearchParams(query),
  };
}

export const currentRoute = (): Route => parseRoute(location.hash);

function subscribe(changed: () => void): () => void {
  addEventListener('hashchange', changed);
  return () => removeEventListener('hashchange', changed);
}

export function useRoute(): Route {
  const hash = useSyncExternalStore(subscribe, () => location.hash);
  return useMemo(() => parseRoute(hash), [hash]);
}

/** As encodeURIComponent, which throws on half of a surrogate pair. */
export function encoded(text: string): string {
  return encodeURIComponent(text.replace(/\p{Cs}/gu, '\ufffd'));
}

export const runLink = (id: string): string => `#/runs/${encoded(id)}`;

/** Changes the address's query without a new history entry. An empty value removes its key. */
export function changeQuery(changes: Record<string, string | undefined>): void {
  const { query } = currentRoute();
  for (const [key, value] of Object.entries(changes)) {
    if (value) query.set(key, value);
    else query.delete(key);
  }
  const [path] = location.hash.split('?');
  const hash = `${path || '#/'}${query.size > 0 ? `?${query}` : ''}`;
  if (hash === (location.hash || '#/')) return;
  history.replaceState(null, '', hash);
  dispatchEvent(new HashChangeEvent('hashchange'));
}

let listAddress = '#/';

/** Notes the address of the list of runs, so that going up from a run keeps its filters. */
export function rememberList(query: URLSearchParams): void {
  listAddress = query.size > 0 ? `#/?${query}` : '#/';
}

export const goToList = (): void => location.assign(listAddress);
