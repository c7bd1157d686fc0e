import { useEffect, useState } from 'react';
import type { LiveEvents } from '../../../src/server/api/schemas.ts';
import { runLink } from '../ui/route.ts';
import { queryClient } from './query-client.ts';

const restMs = 700;
const reconnectMs = 2000;

/** Reads stale queries again one batch at a time, however fast the events come. */
function createRenewer(): (...queryKey: string[]) => void {
  const stale = new Map<string, string[]>();
  let busy = false;
  async function drain(): Promise<void> {
    busy = true;
    while (stale.size > 0) {
      const keys = [...stale.values()];
      stale.clear();
      await Promise.all(keys.map((queryKey) => queryClient.invalidateQueries({ queryKey })));
      await new Promise((resolve) => setTimeout(resolve, restMs));
    }
    busy = false;
  }
  return (...queryKey) => {
    stale.set(JSON.stringify(queryKey), queryKey);
    if (!busy) void drain();
  };
}

/** Keeps the page up to date, and says whether it is. */
export function useLiveEvents(): boolean {
  const [live, setLive] = useState(false);
  useEffect(() => {
    const renew = createRenewer();
    let source: EventSource | undefined;
    let timer: ReturnType<typeof setTimeout> | undefined;
    const on = <Name extends keyof LiveEvents>(
      name: Name,
      handle: (data: LiveEvents[Name]) => void,
    ) => source?.addEventListener(name, ({ data }) => handle(JSON.parse(data)));
    const renewRun = (id: string) => {
      renew('list');
      if (queryClient.getQueryCache().find({ queryKey: ['run', id], exact: false }))
        renew('run', id);
    };
    function connect(): void {
      clearTimeout(timer);
      source?.close();
      // A browser allows six connections to a host, so tabs in the background give up theirs.
      if (document.hidden) return;
      source = new EventSource('/api/events');
      on('ready', () => {
        setLive(true);
        renew();
      });
      on('run', ({ id }) => renewRun(id));
      on('orders', () => renew('orders'));
      on('approval', () => renew('approvals'));
      on('exceptions', () => renew('list'));
      on('incidents', () => renew('incidents'));
      on('removed', ({ id, into }) => {
        renew('incidents');
        if (into && location.hash.split('?')[0] === runLink(id)) location.replace(runLink(into));
        renewRun(id);
      });
      // A browser does not try again by itself after a refusal.
      source.addEventListener('error', () => {
        source?.close();
        setLive(false);
        renew('session');
        timer = setTimeout(connect, reconnectMs);
      });
    }
    connect();
    document.addEventListener('visibilitychange', connect);
    return () => {
      document.removeEventListener('visibilitychange', connect);
      clearTimeout(timer);
      source?.close();
    };
  }, []);
  return live;
}
