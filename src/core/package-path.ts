import { createRequire } from 'node:module';
import { dirname, join } from 'node:path';

/** The path of a file that ships in the package, from the sources and from the bundle alike. */
export function packagePath(...parts: string[]): string {
  const manifest = createRequire(import.meta.url).resolve('stitchguard/package.json');
  return join(dirname(manifest), ...parts);
}
