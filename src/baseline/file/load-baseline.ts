import type { Baseline } from '../../core/baseline.ts';

/**
 * Reads a file from `stitchguard learn`. A fault is an InputError with the file, line and cause.
 *
 * @example
 * const scanner = await createScanner({ baseline: await loadBaseline('baseline.yaml') });
 */
export async function loadBaseline(path: string): Promise<Baseline> {
  const { baselineSchema } = await import('./baseline-schema.ts');
  const { readYamlFile } = await import('../../files/read-yaml-file.ts');
  return readYamlFile({ path, schema: baselineSchema });
}
