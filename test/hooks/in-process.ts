import type { Guard } from '../../src/guard/guard.ts';
import { Conversations } from '../../src/guard/hooks/conversations.ts';
import { type Answer, protocols } from './protocols.ts';

export type HostName = keyof typeof protocols;

/** Sends a host's events to the hook's other end in this process, which spares loading the models again. */
export function hookOn(
  guard: Guard,
  host: HostName,
  base: object = {},
): (event: object) => Promise<Answer> {
  const conversations = new Conversations();
  return async (event) => {
    const payload = JSON.stringify({ ...protocols[host].base('session'), ...base, ...event });
    return JSON.parse(await conversations.answer({ host, payload, guard: Promise.resolve(guard) }));
  };
}
