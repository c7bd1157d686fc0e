import { once } from 'node:events';
import { createServer, STATUS_CODES } from 'node:http';
import type { AddressInfo } from 'node:net';
import type { Duplex } from 'node:stream';
import { getRequestListener } from '@hono/node-server';
import { StitchguardError } from '../../core/errors.ts';
import { failureLog, type Log } from '../log.ts';
import type { App } from './context.ts';

const graceMs = 5000;
const reasons = new Map([
  ['EADDRINUSE', 'the port is taken, perhaps by an OpenTelemetry Collector: choose another --port'],
  ['EACCES', 'this user may not use that port'],
  ['EADDRNOTAVAIL', 'this machine has no such address'],
  ['ENOTFOUND', 'there is no such host'],
]);

const statuses = new Map([
  ['ERR_HTTP_REQUEST_TIMEOUT', 408],
  ['HPE_HEADER_OVERFLOW', 431],
]);

/** Answers as Node would, and explains gRPC: several SDKs default to it, and say little when it fails. */
function brokenRequestHandler(log: Log) {
  const logFailure = failureLog(log, 'a connection');
  return (error: NodeJS.ErrnoException & { rawPacket?: Buffer }, socket: Duplex): void => {
    if (error.rawPacket?.subarray(0, 12).toString() === 'PRI * HTTP/2') {
      logFailure(
        new Error('it speaks gRPC or HTTP/2: set OTEL_EXPORTER_OTLP_PROTOCOL=http/protobuf'),
      );
    }
    const status = statuses.get(error.code ?? '') ?? 400;
    if (socket.writable) {
      socket.write(`HTTP/1.1 ${status} ${STATUS_CODES[status]}\r\nConnection: close\r\n\r\n`);
    }
    socket.destroy();
  };
}

export async function listen(
  app: Pick<App, 'fetch'>,
  options: { host: string; port: number; log: Log },
): Promise<{ url: string; close(): Promise<void> }> {
  const { log, ...address } = options;
  const server = createServer(
    // An idle connection outlasts a proxy's, so that no request meets one that is closing.
    { keepAliveTimeout: 65_000, requestTimeout: 120_000 },
    getRequestListener(app.fetch),
  ).on('clientError', brokenRequestHandler(log));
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
