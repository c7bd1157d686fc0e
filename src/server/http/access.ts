import { createHash, createHmac, randomBytes, timingSafeEqual } from 'node:crypto';
import { isIP } from 'node:net';
import { getCookie } from 'hono/cookie';
import { UsageError } from '../../core/errors.ts';
import type { Actor } from '../api/field-schemas.ts';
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

/** With no token set. The guarded agent is a local program too, so these free nobody. */
const localRights: Right[] = ['send', 'read', 'manage'];

interface Caller {
  credential: Actor['credential'];
  rights: Right[];
  /** Set if the rights come from a cookie. */
  signIn?: string | undefined;
}

type Grant = Caller & { token: string };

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

function grantsOf(tokens: Tokens): Grant[] {
  const grants = (['admin', 'send', 'read', 'approve'] as const).flatMap((role) => {
    const token = tokens[role];
    if (token === undefined) return [];
    if (token.length < shortestToken || !/^[\x21-\x7e]+$/.test(token)) {
      throw new UsageError(
        `${tokenVariables[role]} must be at least ${shortestToken} ASCII characters, without spaces. Make one with: openssl rand -hex 24`,
      );
    }
    return [{ token, credential: tokenVariables[role], rights: granted[role] }];
  });
  if (new Set(grants.map(({ token }) => token)).size < grants.length) {
    throw new UsageError('the tokens give different rights, so they must differ from each other');
  }
  return grants;
}

/** Who may ask this server for what. */
export class Access {
  /** Made where no token is set, and has every right. It is never stored: an agent can read files. */
  readonly key: string | undefined;
  readonly #grants: Grant[];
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
    if (this.#grants.length === 0) {
      this.key = randomBytes(16).toString('hex');
      this.#grants.push({ token: this.key, credential: 'key', rights: [...rights] });
    }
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
    return this.key === undefined;
  }

  isHeld(right: Right): boolean {
    return this.#grants.some((grant) => grant.rights.includes(right));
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

  #grantOf(token: string): Grant | undefined {
    return this.#grants.filter((grant) => isSame(grant.token, token))[0];
  }

  rightsOfToken(token: string): Right[] {
    return this.#grantOf(token)?.rights ?? [];
  }

  /** A wrong token counts as none: a browser may still send the key of an earlier start. */
  async callerOf(call: Call, db: Db): Promise<Caller> {
    const bearer = /^bearer +(\S+)$/i.exec(call.req.header('authorization') ?? '')?.[1];
    const known = (bearer && this.#grantOf(bearer)) || (await this.holderOfCookie(call, db));
    return known ?? { credential: 'none', rights: this.needsToken ? [] : localRights };
  }

  async holderOfCookie(call: Call, db: Db): Promise<Caller | undefined> {
    const cookie = getCookie(call, sessionCookie);
    if (!cookie || !this.needsToken) return undefined;
    const ids = this.#grants.map(({ token }) => signInId(token, cookie));
    const signIn = await findSignIn(db, ids);
    const grant = this.#grants[ids.indexOf(signIn ?? '')];
    return grant && { ...grant, signIn };
  }

  /** Refuses a caller that lacks the right, and else says who it is. */
  async demand(call: Call, db: Db, right: Right): Promise<Actor> {
    const { credential, rights: held } = await this.callerOf(call, db);
    if (held.includes(right))
      return { credential, address: call.env.incoming.socket.remoteAddress ?? '' };
    if (!this.needsToken) {
      const message =
        'this needs the key that "stitchguard serve" printed when it last started: open the link that holds it, or send it as "Authorization: Bearer KEY"';
      throw new Refusal(403, 'forbidden', message);
    }
    if (held.length > 0)
      throw new Refusal(403, 'forbidden', `this token lacks the right to ${right}`);
    throw new Refusal(401, 'unauthorized', 'send a valid token as "Authorization: Bearer TOKEN"');
  }
}
