import { StitchguardError } from '../../core/errors.ts';
import type { Guard } from '../guard.ts';
import { isObject, type JsonObject } from '../mcp/json-rpc.ts';
import { Conversation } from './conversation.ts';
import type { HookEvent, Host, Ruling } from './host.ts';
import { hostNamed } from './hosts/hosts.ts';

function parse(payload: string): JsonObject {
  try {
    const value = JSON.parse(payload.trim());
    if (isObject(value)) return value;
  } catch {
    // The parser's message would quote the event.
  }
  throw new StitchguardError("the agent's event is not a JSON object");
}

/** The open conversations of coding agents. One that has ended is rebuilt when it goes on. */
export class Conversations {
  readonly #open = new WeakMap<Guard, Map<string, Conversation>>();

  /** Takes what a host gave its hook, and gives what the hook is to print. */
  async answer(request: { host: string; payload: string; guard: Promise<Guard> }): Promise<string> {
    // A guard that failed to open is reported by the next event that needs it.
    request.guard.catch(() => {});
    const host = hostNamed(request.host);
    const payload = parse(request.payload);
    const event = host.read(payload);
    if (!event) return '{}';
    const ruling = request.guard.then((guard) => this.#rule(guard, host, event));
    if (event.kind !== 'start' && event.kind !== 'end') {
      return JSON.stringify(host.write(await ruling, payload));
    }
    // The models load and the history is read while the user types.
    ruling.catch(() => {});
    return '{}';
  }

  async #rule(guard: Guard, host: Host, event: HookEvent): Promise<Ruling> {
    const open = this.#open.get(guard) ?? new Map<string, Conversation>();
    this.#open.set(guard, open);
    for (const [key, { run }] of open) if (run.ended) open.delete(key);
    const key = `${host.title} ${event.session}`;
    if (event.kind === 'end' && !open.has(key)) return { kind: 'pass' };
    const conversation = open.get(key) ?? new Conversation(guard, host, event.session);
    if (event.kind === 'end') open.delete(key);
    else open.set(key, conversation);
    return conversation.rule(event);
  }
}
