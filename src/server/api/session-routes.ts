import { deleteCookie, setCookie } from 'hono/cookie';
import { sessionCookie, sessionSeconds } from '../http/access.ts';
import type { App, Backend } from '../http/context.ts';
import { Refusal } from '../http/refusal.ts';
import { json, jsonBody, problems } from './route-parts.ts';
import { type Right, type Session, sessionSchema, signInSchema } from './schemas.ts';

const path = '/api/session';

export function addSessionRoutes(app: App, { access, version }: Backend): void {
  const responses = { 200: json(sessionSchema, 'What the caller may do.'), ...problems };
  const sessionWith = (rights: Right[]): Session => {
    return { version, tokenRequired: access.needsToken, rights };
  };

  app.openapi({ method: 'get', path, summary: "Get the caller's rights", responses }, (call) =>
    call.json(sessionWith(access.rightsOf(call)), 200),
  );

  app.openapi(
    {
      method: 'post',
      path,
      summary: 'Trade a token for a cookie',
      request: { body: jsonBody(signInSchema) },
      responses,
    },
    (call) => {
      if (!access.needsToken) return call.json(sessionWith(access.rightsOf(call)), 200);
      const token = call.req.valid('json').token.trim();
      const rights = access.rightsOfToken(token);
      if (rights.length === 0) throw new Refusal(401, 'unauthorized', 'that is no valid token');
      if (!rights.includes('read')) {
        throw new Refusal(403, 'forbidden', 'that token may send traces, but not read them');
      }
      setCookie(call, sessionCookie, access.sessionFor(token), {
        httpOnly: true,
        sameSite: 'Strict',
        secure: call.req.header('origin')?.startsWith('https:'),
        maxAge: sessionSeconds,
      });
      return call.json(sessionWith(rights), 200);
    },
  );

  app.openapi({ method: 'delete', path, summary: 'Drop the cookie', responses }, (call) => {
    deleteCookie(call, sessionCookie);
    return call.json(sessionWith(access.needsToken ? [] : access.rightsOf(call)), 200);
  });
}
