import { createHmac, randomBytes } from 'node:crypto';
import { UsageError } from '../../core/errors.ts';

/** What a request's headers say of where it belongs. */
export interface Labels {
  /** A digest of its credentials and tenant. One client's history is never taken for another's. */
  client: string;
  tenant?: string | undefined;
  /** The run that the client names. Two tenants' runs never have the same id. */
  run?: string | undefined;
  /** The session or trace that it is a part of, which counts for a history that is new. */
  session?: string | undefined;
  agent?: string | undefined;
}

const longestName = 200;
const salt = randomBytes(32);
const credentials = ['authorization', 'x-api-key', 'api-key'];
const sessionHeaders = [
  'x-claude-code-session-id',
  'x-litellm-session-id',
  'session-id',
  'session_id',
];
const traceParent = /^[\da-f]{2}-(?!0{32})([\da-f]{32})-[\da-f]{16}-/;

function baggageOf(header = ''): URLSearchParams {
  const members = header.split(',').map((member) => member.replace(/;.*|\s/g, ''));
  return new URLSearchParams(members.join('&'));
}

export function labelsOf(header: (name: string) => string | undefined): Labels {
  const own = (name: string): string | undefined => {
    const value = header(name)?.trim() || undefined;
    if (value === undefined || value.length <= longestName) return value;
    throw new UsageError(`the header ${name} is longer than ${longestName} characters`);
  };
  const first = (...values: (string | null | undefined)[]): string | undefined =>
    values.find((value) => value && value.length <= longestName) ?? undefined;
  const baggage = baggageOf(header('baggage'));
  const tenant = own('x-stitchguard-tenant') ?? first(baggage.get('tenant.id'));
  const scoped = (id: string | undefined) => (id && tenant ? `${tenant}/${id}` : id);
  const session = first(
    ...sessionHeaders.map(header),
    baggage.get('gen_ai.conversation.id'),
    baggage.get('session.id'),
    traceParent.exec(header('traceparent') ?? '')?.[1],
  );
  const secret = JSON.stringify([tenant, ...credentials.map(header)]);
  return {
    client: createHmac('sha256', salt).update(secret).digest('base64url'),
    tenant,
    run: scoped(own('x-stitchguard-run')),
    session: scoped(session),
    agent: own('x-stitchguard-agent') ?? first(baggage.get('gen_ai.agent.name')),
  };
}
