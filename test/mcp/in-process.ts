import { PassThrough } from 'node:stream';
import type { Transport } from '@modelcontextprotocol/client';
import type { ProxyOptions } from '../../src/guard/mcp/run-proxy.ts';

type Pipes = Pick<ProxyOptions, 'input' | 'write' | 'signal'>;

/** A client's transport to a proxy in this process, which spares the test loading the models again. */
export function proxyTransport(run: (pipes: Pipes) => Promise<void>): Transport {
  const input = new PassThrough();
  let ended: Promise<void> | undefined;
  const transport: Transport = {
    async start() {
      const write = async (line: string) => transport.onmessage?.(JSON.parse(line));
      ended = run({ input, write, signal: new AbortController().signal });
    },
    send: async (message) => void input.write(`${JSON.stringify(message)}\n`),
    async close() {
      input.end();
      await ended;
      transport.onclose?.();
    },
  };
  return transport;
}
