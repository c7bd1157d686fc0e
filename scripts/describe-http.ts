import { stringify } from 'yaml';
import { packagePath } from '../src/run/package-path.ts';
import { serving } from './serving.ts';

// A field of one of these names has a schema for its value, not a string.
const isWording = (key: string, value: unknown) =>
  typeof value === 'string' && (key === 'description' || key === 'summary');

/** The built server's OpenAPI document, without its wording or version. */
export async function describeHttp(): Promise<string> {
  const text = await serving(
    { node: process.execPath, cli: packagePath('dist', 'cli.js') },
    async (url) => (await fetch(`${url}/api/openapi.json`)).text(),
  );
  const { paths, components } = JSON.parse(text, (key, value) =>
    isWording(key, value) ? undefined : value,
  );
  return stringify({ paths, components }, { sortMapEntries: true });
}
