/** The resident process: main.ts HOME SOCKET. A hook or a proxy starts it when it needs one. */
import { rmSync, writeFileSync } from 'node:fs';
import { createServer, type Socket } from 'node:net';
import { listenAlone } from './listen.ts';

const [home = '', path = ''] = process.argv.slice(2);
const wanted = Number(process.env.STITCHGUARD_IDLE_SECONDS);
// A timer of over 24 days overflows, and fires at once.
const idleSeconds = wanted > 0 ? Math.min(wanted, 2_000_000) : 3600;
process.umask(0o077);

const server = createServer();
const early: Socket[] = [];
server.on('connection', (socket) => early.push(socket.on('error', () => {})));

// Only the process that gets the socket loads the engine.
if (await listenAlone(server, path)) {
  writeFileSync(`${path}.pid`, String(process.pid));
  const { Resident } = await import('./resident.ts');
  let stopping: Promise<never> | undefined;
  const stop = (): Promise<never> => {
    stopping ??= (async () => {
      rmSync(`${path}.pid`, { force: true });
      server.close();
      await resident.close();
      return process.exit(0);
    })();
    return stopping;
  };
  const resident = new Resident({ home, idleSeconds, stop });
  server.removeAllListeners('connection').on('connection', (socket) => resident.serve(socket));
  for (const socket of early) void resident.serve(socket);
  process.once('SIGTERM', stop);
}
