import { once } from 'node:events';
import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import { getRequestListener } from '@hono/node-server';
import { StitchguardError } from '../../run/errors.ts';
import type { App } from './context.ts';

const graceMs = 5000;
const reasons = new Map([
  ['EADDRINUSE', 'the port is taken, perhaps by an OpenTelemetry Collector: choose another --port'],
  ['EACCES', 'this user may not use that port'],
  ['EADDRNOTAVAIL', 'this machine has no such address'],
  ['ENOTFOUND', 'there is no such host'],
]);

export async function listen(
  app: Pick<App, 'fetch'>,
  address: { host: string; port: number },
): Promise<{ url: string; close(): Promise<void> }> {
  const server = createServer(
    // An idle connection outlasts a proxy's, so that no request meets one that is closing.
    { keepAliveTimeout: 65_000, requestTimeout: 120_000 },
    getRequestListener(app.fetch),
  );
  const host = address.host.includes(':') ? `[${address.host}]` : address.host;
  await once(server.listen(address), 'listening').catch((cause: NodeJS.ErrnoException) => {
    const reason = reasons.get(cause.code ?? '') ?? cause.message;
    throw new StitchguardError(`cannot listen on ${host}:${address.port}: ${reason}`, { cause });
  });
  const shown = host === '0.0.0.0' || host === '[::]' ? 'localhost' : host;
  return {
    url: `http://${shown}:${(server.address() as AddressInfo).port}`,
    async close() {
      const idle = setInterval(() => server.closeIdleConnections(), 20);
      const rest = setTimeout(() => server.closeAllConnections(), graceMs);
      await new Promise((resolve) => server.close(resolve));
      clearInterval(idle);
      clearTimeout(rest);
    },
  };
}
