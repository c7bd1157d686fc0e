import { createHash, createHmac, timingSafeEqual } from 'node:crypto';
import { isIP } from 'node:net';
import { getCookie } from 'hono/cookie';
import { UsageError } from '../../core/errors.ts';
import { type Right, rights } from '../api/schemas.ts';
import type { Db } from '../store/database.ts';
import { findSignIn } from '../store/sign-ins.ts';
import type { Call } from './context.ts';
import { Refusal } from './refusal.ts';

export interface Tokens {
  /** May do everything. */
  admin?: string | undefined;
  send?: string | undefined;
  read?: string | undefined;
  /** May read, and answer the guards' questions. */
  approve?: string | undefined;
}

export const tokenVariables = {
  admin: 'STITCHGUARD_TOKEN',
  send: 'STITCHGUARD_SEND_TOKEN',
  read: 'STITCHGUARD_READ_TOKEN',
  approve: 'STITCHGUARD_APPROVE_TOKEN',
} as const;

export const sessionCookie = 'stitchguard';
export const sessionSeconds = 12 * 3600;

const shortestToken = 16;
const granted: Record<keyof Tokens, Right[]> = {
  admin: [...rights],
  send: ['send'],
  read: ['read'],
  approve: ['read', 'approve'],
};

function isLoopback(host: string): boolean {
  return /^(?:localhost|127(?:\.\d{1,3}){3}|::1|\[::1\])$/i.test(host);
}

function isSame(a: string, b: string): boolean {
  const hash = (text: string): Buffer => createHash('sha256').update(text).digest();
  return timingSafeEqual(hash(a), hash(b));
}

/** Keyed with the token, so that changing it ends its sign-ins and the database holds no cookie. */
export function signInId(token: string, cookie: string): string {
  return createHmac('sha256', token).update(cookie).digest('hex');
}

function grantsOf(tokens: Tokens): { token: string; rights: Right[] }[] {
  const grants = (['admin', 'send', 'read', 'approve'] as const).flatMap((role) => {
    const token = tokens[role];
    if (token === undefined) return [];
    if (token.length < shortestToken || !/^[\x21-\x7e]+$/.test(token)) {
      throw new UsageError(
        `${tokenVariables[role]} must be at least ${shortestToken} ASCII characters, without spaces. Make one with: openssl rand -hex 24`,
      );
    }
    return [{ token, rights: granted[role] }];
  });
  if (new Set(grants.map(({ token }) => token)).size < grants.length) {
    throw new UsageError('the tokens give different rights, so they must differ from each other');
  }
  return grants;
}

/** Who may ask this server for what. With no token at all, anyone on this machine may do anything. */
export class Access {
  readonly #grants: ReturnType<typeof grantsOf>;
  readonly #hosts: Set<string>;
  readonly #isExposed: boolean;
  readonly #publicOrigin: string | undefined;

  constructor(options: {
    host: string;
    tokens?: Tokens | undefined;
    allowedHosts?: string[] | undefined;
    publicUrl?: string | undefined;
  }) {
    const { host, tokens = {}, allowedHosts = [], publicUrl } = options;
    const url = publicUrl === undefined ? undefined : new URL(publicUrl);
    const names = [host, ...allowedHosts, ...(url ? [url.hostname] : [])];
    this.#grants = grantsOf(tokens);
    this.#hosts = new Set(names.map((name) => name.toLowerCase().replace(/^([^:]+):\d+$/, '$1')));
    this.#isExposed = !isLoopback(host);
    this.#publicOrigin = url?.origin;
    const outside = [...this.#hosts].find((name) => !isLoopback(name));
    if (outside !== undefined && !this.needsToken) {
      throw new UsageError(
        `serving at ${outside || 'every address'} would open it to other machines: set ${tokenVariables.admin} first`,
      );
    }
  }

  get needsToken(): boolean {
    return this.#grants.length > 0;
  }

  isHeld(right: Right): boolean {
    return !this.needsToken || this.#grants.some((grant) => grant.rights.includes(right));
  }

  /** Says what nobody can do here, since that is more often an oversight than a plan. */
  unheldRights(): string[] {
    return (['send', 'read'] as const)
      .filter((right) => !this.isHeld(right))
      .map(
        (right) =>
          `no token may ${right} traces: set ${tokenVariables[right]} or ${tokenVariables.admin}`,
      );
  }

  /** Refuses what a page of another site can make a browser send, under its own name or ours. */
  checkSource({ req }: Call): void {
    const host = req.header('host')?.toLowerCase() ?? '';
    const name = host.replace(/:\d+$/, '');
    // Nobody can point an address, as opposed to a name, at another machine.
    const isAddress = this.#isExposed && isIP(name.replace(/^\[|\]$/g, '')) > 0;
    if (!isLoopback(name) && !this.#hosts.has(name) && !isAddress) {
      const message = 'this server does not answer to that host name: add it with --allow-host';
      throw new Refusal(403, 'wrong-host', message);
    }
    const origin = req.header('origin')?.toLowerCase();
    const isOwn = [undefined, `http://${host}`, `https://${host}`, this.#publicOrigin].includes(
      origin,
    );
    const isEmbedded =
      /^(?:cross|same)-site$/.test(req.header('sec-fetch-site') ?? '') &&
      !(req.method === 'GET' && req.header('sec-fetch-dest') === 'document');
    if (!isOwn || isEmbedded) {
      throw new Refusal(403, 'wrong-origin', 'pages of other origins may not use this server');
    }
  }

  rightsOfToken(token: string): Right[] {
    return this.#grants.filter((grant) => isSame(grant.token, token))[0]?.rights ?? [];
  }

  /** `signIn` is set if the rights come from a cookie. */
  async callerOf(call: Call, db: Db): Promise<{ rights: Right[]; signIn?: string | undefined }> {
    if (!this.needsToken) return { rights: [...rights] };
    const bearer = /^bearer +(\S+)$/i.exec(call.req.header('authorization') ?? '')?.[1];
    if (bearer !== undefined) return { rights: this.rightsOfToken(bearer) };
    return this.holderOfCookie(call, db);
  }

  async holderOfCookie(call: Call, db: Db): ReturnType<Access['callerOf']> {
    const cookie = getCookie(call, sessionCookie);
    if (!cookie || !this.needsToken) return { rights: [] };
    const ids = this.#grants.map(({ token }) => signInId(token, cookie));
    const signIn = await findSignIn(db, ids);
    return { rights: this.#grants[ids.indexOf(signIn ?? '')]?.rights ?? [], signIn };
  }

  async demand(call: Call, db: Db, right: Right): Promise<void> {
    const { rights: held } = await this.callerOf(call, db);
    if (held.includes(right)) return;
    if (held.length > 0)
      throw new Refusal(403, 'forbidden', `this token lacks the right to ${right}`);
    throw new Refusal(401, 'unauthorized', 'send a valid token as "Authorization: Bearer TOKEN"');
  }
}
