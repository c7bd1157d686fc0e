import { spawn } from 'node:child_process';
import { stringify } from 'yaml';
import { packagePath } from '../src/core/package-path.ts';
import { startLiveServer } from '../test/console/live-server.ts';

// A field of one of these names has a schema for its value, not a string.
const isWording = (key: string, value: unknown) =>
  typeof value === 'string' && (key === 'description' || key === 'summary');

/** The built server's OpenAPI document, without its wording or version. */
export async function describeHttp(): Promise<string> {
  const server = await startLiveServer({
    start: (args) => spawn(process.execPath, [packagePath('dist', 'cli.js'), ...args]),
  });
  const text = await fetch(`${server.url}/api/openapi.json`)
    .then((response) => response.text())
    .finally(server.close);
  const { paths, components } = JSON.parse(text, (key, value) =>
    isWording(key, value) ? undefined : value,
  );
  return stringify({ paths, components }, { sortMapEntries: true });
}
