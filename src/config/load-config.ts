import type { z } from 'zod';
import { readYamlFile } from '../files/read-yaml-file.ts';
import { configSchema } from './config-schema.ts';

/** The file's sections, with defaults filled in. It serves as `Settings` as it is. */
export type Config = z.output<typeof configSchema>;

export function loadConfig(path: string): Promise<Config> {
  return readYamlFile({ path, schema: configSchema, refuseEmptyValues: true });
}
