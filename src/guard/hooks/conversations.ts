import { StitchguardError } from '../../core/errors.ts';
import { limits } from '../../ingest/limits.ts';
import { parseJson } from '../../ingest/values/decode-value.ts';
import { type Fields, isFields } from '../../ingest/values/fields.ts';
import type { Guard } from '../guard.ts';
import { failsClosed } from '../policy/fails-closed.ts';
import { Conversation } from './conversation.ts';
import type { HookEvent, Host, Ruling } from './host.ts';
import { hostNamed } from './hosts/hosts.ts';
import { staleNotice } from './notices.ts';

interface HookRequest {
  host: string;
  /** What the host gave its hook. */
  payload: string;
  guard: Promise<Guard>;
  tenant?: string | undefined;
  /** Whether the hook was installed to stop a step when it fails. */
  blocks?: boolean;
}

function parse(payload: string): Fields {
  const value = parseJson(payload.trim());
  if (isFields(value)) return value;
  throw new StitchguardError(
    `the agent's event is not a JSON object, or is nested deeper than ${limits.depth} levels`,
  );
}

/** The open conversations of coding agents. One that has ended is rebuilt when it goes on. */
export class Conversations {
  readonly #open = new WeakMap<Guard, Map<string, Conversation>>();

  /** Gives what the hook is to print. */
  async answer(request: HookRequest): Promise<string> {
    // A guard that failed to open is reported by the next event that needs it.
    request.guard.catch(() => {});
    const host = hostNamed(request.host);
    const payload = parse(request.payload);
    const event = host.read(payload);
    if (!event) return '{}';
    const ruling = this.#rule(request, host, event);
    if (event.kind !== 'start' && event.kind !== 'end') {
      return JSON.stringify(host.write(await ruling, payload));
    }
    // The models load and the history is read while the user types.
    ruling.catch(() => {});
    return '{}';
  }

  async #rule(request: HookRequest, host: Host, event: HookEvent): Promise<Ruling> {
    const [guard, { tenant, blocks }] = [await request.guard, request];
    const open = this.#open.get(guard) ?? new Map<string, Conversation>();
    this.#open.set(guard, open);
    for (const [key, { run }] of open) if (run.ended) open.delete(key);
    const key = JSON.stringify([host.title, tenant, event.session]);
    if (event.kind === 'end' && !open.has(key)) return { kind: 'pass' };
    const conversation =
      open.get(key) ?? new Conversation({ guard, host, tenant, session: event.session });
    if (event.kind === 'end') open.delete(key);
    else open.set(key, conversation);
    const ruling = await conversation.rule(event);
    const isStale = event.kind === 'prompt' && blocks === !failsClosed(guard.policy);
    return isStale
      ? { ...ruling, notice: ruling.notice ?? staleNotice(request.host, blocks) }
      : ruling;
  }
}
