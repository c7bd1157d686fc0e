import { randomBytes } from 'node:crypto';
import { deleteCookie, setCookie } from 'hono/cookie';
import { sessionCookie, sessionSeconds, signInId } from '../http/access.ts';
import type { App, Backend, Call } from '../http/context.ts';
import { Refusal } from '../http/refusal.ts';
import { addSignIn, endSignIn } from '../store/sign-ins.ts';
import { json, jsonBody, problems } from './route-parts.ts';
import { type Right, type Session, sessionSchema, signInSchema } from './schemas.ts';

const path = '/api/session';

export function addSessionRoutes(app: App, { access, store, version }: Backend): void {
  const responses = { 200: json(sessionSchema, 'What the caller may do.'), ...problems };
  const sessionWith = (rights: Right[]): Session => {
    return { version, tokenRequired: access.needsToken, rights };
  };
  const sessionOf = async (call: Call) =>
    sessionWith((await access.callerOf(call, store.db)).rights);
  const signOut = async (call: Call): Promise<void> => {
    const holder = await access.holderOfCookie(call, store.db);
    if (holder?.signIn) await endSignIn(store, holder.signIn);
  };

  app.openapi(
    { method: 'get', path, summary: "Get the caller's rights", responses },
    async (call) => call.json(await sessionOf(call), 200),
  );

  app.openapi(
    {
      method: 'post',
      path,
      summary: 'Trade a token for a cookie',
      request: { body: jsonBody(signInSchema) },
      responses,
    },
    async (call) => {
      if (!access.needsToken) return call.json(await sessionOf(call), 200);
      const token = call.req.valid('json').token.trim();
      const rights = access.rightsOfToken(token);
      if (rights.length === 0) throw new Refusal(401, 'unauthorized', 'that is no valid token');
      if (!rights.includes('read')) {
        throw new Refusal(403, 'forbidden', 'that token may send traces, but not read them');
      }
      // The cookie that this one replaces could never be signed out.
      await signOut(call);
      const cookie = randomBytes(32).toString('base64url');
      await addSignIn(store.db, signInId(token, cookie), sessionSeconds);
      setCookie(call, sessionCookie, cookie, {
        httpOnly: true,
        sameSite: 'Strict',
        secure: call.req.header('origin')?.startsWith('https:'),
        maxAge: sessionSeconds,
      });
      return call.json(sessionWith(rights), 200);
    },
  );

  app.openapi({ method: 'delete', path, summary: 'Sign out', responses }, async (call) => {
    await signOut(call);
    deleteCookie(call, sessionCookie);
    return call.json(await sessionOf(call), 200);
  });
}
