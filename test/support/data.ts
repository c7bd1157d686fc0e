import { existsSync } from 'node:fs';
import { join } from 'node:path';
import type { TestContext } from 'vitest';
import { packagePath } from '../../src/core/package-path.ts';
import { requires } from './requires.ts';

const dataFolder = process.env.STITCHGUARD_DATA ?? packagePath('..', 'shared', 'data');

/** The path of a file among the public recordings. Skips the test where they are absent. */
export function dataPath(context: TestContext, ...parts: string[]): string {
  requires(context, existsSync(dataFolder), `no recordings in ${dataFolder}: set STITCHGUARD_DATA`);
  return join(dataFolder, ...parts);
}
