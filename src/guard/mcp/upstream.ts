import type { LongLine } from '../stdio/read-lines.ts';
import type { Envelope } from './json-rpc.ts';

/** The connection to the real server. */
export interface Upstream {
  /** What the server sends. It ends when the server is gone, and throws if that was a failure. */
  lines: AsyncIterable<string | LongLine>;
  send(envelope: Envelope): Promise<void>;
  /** Gives the server a moment to answer what it was asked, and then ends the connection. */
  close(): Promise<void>;
}

/** How long each stage of closing may take. */
export const closeGraceMs = 2000;
