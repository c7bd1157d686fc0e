import { once } from 'node:events';
import { type AddressInfo, connect, createServer } from 'node:net';
import { pipeline } from 'node:stream';
import { onTestFinished } from 'vitest';

/** One address for servers that come and go. It holds its port, so nothing else can take it. */
export async function startProxy() {
  let target: string | undefined;
  const proxy = createServer((socket) => {
    if (!target) return void socket.destroy();
    pipeline(socket, connect(Number(new URL(target).port), '127.0.0.1'), socket, () => {});
  });
  await once(proxy.listen(0, '127.0.0.1'), 'listening');
  onTestFinished(() => void proxy.close());
  return {
    url: `http://127.0.0.1:${(proxy.address() as AddressInfo).port}`,
    forwardTo(url: string | undefined): void {
      target = url;
    },
  };
}
