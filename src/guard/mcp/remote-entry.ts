import { UsageError } from '../../core/errors.ts';
import { type Fields, fieldsOf } from '../../ingest/values/fields.ts';

/**
 * Holds what a client's config said of a remote server, as JSON. Its keys then stay out of the
 * list of processes, the client still fills in its variables, and `unwrap` can put it back.
 */
export const remoteVariable = 'STITCHGUARD_MCP_REMOTE';
export const remoteFields = ['type', 'url', 'httpUrl', 'serverUrl', 'headers'];

export function urlIn({ url, httpUrl, serverUrl }: Fields): string | undefined {
  return [httpUrl, url, serverUrl].find((value) => typeof value === 'string');
}

/** The variable's content as the flags `--url` and `--header`. */
export function remoteFromEnvironment(): { url?: string; header?: string[] } {
  const json = process.env[remoteVariable];
  if (json === undefined) return {};
  try {
    const entry = fieldsOf(JSON.parse(json));
    const header = Object.entries(fieldsOf(entry.headers)).map(
      ([name, value]) => `${name}: ${value}`,
    );
    return { url: urlIn(entry), header };
  } catch {
    throw new UsageError(`${remoteVariable} is not JSON`);
  }
}
