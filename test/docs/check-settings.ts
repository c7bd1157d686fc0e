import { parse } from 'yaml';
import type { z } from 'zod';
import { baselineSchema } from '../../src/baseline/file/baseline-schema.ts';
import { configSchema } from '../../src/config/config-schema.ts';
import { parseYaml } from '../../src/files/read-yaml-file.ts';
import { specSchema } from '../../src/spec/spec-schema.ts';
import type { Block, Page } from './markdown.ts';

function schemaOf(settings: object): z.ZodType {
  if ('runs' in settings) return baselineSchema;
  return 'agents' in settings ? specSchema : configSchema;
}

function check({ language, attributes, text }: Block): void {
  if (language === 'json' && !text.includes('...')) JSON.parse(text);
  if (language !== 'yaml') return;
  const settings = parse(text);
  if (attributes.split(' ').includes('other')) return;
  parseYaml({ name: 'the block', text, schema: schemaOf(settings) });
}

/** A YAML block is a config file, a spec or a baseline, unless its fence says `other`. */
export function invalidSettings(page: Page): string[] {
  return page.blocks.flatMap((block) => {
    try {
      check(block);
      return [];
    } catch (error) {
      return [`the block that begins "${block.text.split('\n')[0]}": ${error}`];
    }
  });
}
