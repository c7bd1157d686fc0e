import { OpenAPIHono } from '@hono/zod-openapi';
import { bodyLimit } from 'hono/body-limit';
import { HTTPException } from 'hono/http-exception';
import { routePath } from 'hono/route';
import { secureHeaders } from 'hono/secure-headers';
import { limits } from '../limits.ts';
import { failureLog } from '../log.ts';
import type { App, Backend, Call, Env } from './context.ts';
import { otlpFailure } from './otlp-reply.ts';
import { Refusal } from './refusal.ts';

const self = ["'self'"];
const none = ["'none'"];
const headers = secureHeaders({
  contentSecurityPolicy: {
    defaultSrc: none,
    scriptSrc: self,
    styleSrc: self,
    connectSrc: self,
    fontSrc: self,
    imgSrc: [...self, 'data:'],
    baseUri: none,
    formAction: none,
    frameAncestors: none,
  },
  xFrameOptions: 'DENY',
  // TLS ends at the user's proxy, whose policy this is.
  strictTransportSecurity: false,
});

function upTo(maxSize: number) {
  return bodyLimit({
    maxSize,
    onError() {
      throw new Refusal(413, 'too-large', `the body is larger than ${maxSize / 1024} KiB`);
    },
  });
}

const smallBody = upTo(limits.formBytes);

function refuse(call: Call, refusal: Refusal): Response {
  const { status, code, message } = refusal;
  if (status === 401) call.header('www-authenticate', 'Bearer');
  if (status === 429 || status === 503 || code === 'pending') call.header('retry-after', '1');
  if (/^\/v1\/(?:traces|logs|metrics)$/.test(call.req.path)) return otlpFailure(call, refusal);
  return call.json({ error: code, message }, status);
}

function unmatched(app: App, call: Call): Refusal {
  const { path, method } = call.req;
  const allowed = ['GET', 'POST', 'PUT', 'DELETE'].filter((other) =>
    app.router.match(other, path)[0].some(([[, route]]) => !route.path.includes('*')),
  );
  if (allowed.length > 0 && !allowed.includes(method)) {
    call.header('allow', allowed.join(', '));
    return new Refusal(405, 'wrong-method', `this path takes ${allowed.join(', ')}`);
  }
  const hint = method === 'POST' ? 'OTLP goes to /v1/traces and /v1/logs' : 'see /api/openapi.json';
  return new Refusal(404, 'not-found', `no such path: ${hint}`);
}

/** An app with no routes yet: the checks, headers and errors that all of them share. */
export function createBareApp(backend: Pick<Backend, 'access' | 'metrics' | 'log'>): App {
  const { access, metrics, log } = backend;
  const app = new OpenAPIHono<Env>({
    defaultHook(result) {
      if (result.success) return;
      const issues = result.error.issues.map(({ path, message }) =>
        path.length > 0 ? `${path.join('.')}: ${message}` : message,
      );
      throw new Refusal(400, 'bad-request', issues.slice(0, 5).join('; '));
    },
  });
  app.use(headers, async (call, next) => {
    const observe = metrics.requests.startTimer();
    call.header('cache-control', call.req.path.startsWith('/api/') ? 'no-store' : 'no-cache');
    access.checkSource(call);
    await next();
    observe({ route: routePath(call), status: call.res.status });
  });
  app.use('/api/*', (call, next) =>
    /^\/api\/uploads(?:\/waiting)?$/.test(call.req.path) ? next() : smallBody(call, next),
  );
  app.use('/api/uploads/waiting', upTo(limits.waitingBytes));
  app.use('/v1/approvals/*', upTo(limits.questionBytes));
  app.use('/v1/recall', upTo(limits.recallBytes));
  const logFailure = failureLog(log, 'a request');
  app.onError((error, call) => {
    if (error instanceof Refusal) return refuse(call, error);
    if (error instanceof HTTPException) {
      const refusal =
        error.status === 415
          ? new Refusal(415, 'unsupported', 'the Content-Type must be application/json')
          : new Refusal(error.status, 'bad-request', error.message);
      return refuse(call, refusal);
    }
    logFailure(error);
    // An exporter tries again after 503, but drops its spans after 500.
    const message = "the request could not be carried out: see the server's log, and try again";
    return refuse(call, new Refusal(503, 'unavailable', message));
  });
  app.notFound((call) => refuse(call, unmatched(app, call)));
  return app;
}
