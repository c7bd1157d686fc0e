import { existsSync } from 'node:fs';
import { readFile, writeFile } from 'node:fs/promises';
import { isMap, isScalar, parseDocument } from 'yaml';
import { UsageError } from '../core/errors.ts';
import type { Thresholds } from '../core/report.ts';
import { causeOf } from '../files/cause-of.ts';
import { readTextFile } from '../files/read-text-file.ts';
import { parseYaml } from '../files/read-yaml-file.ts';
import { configSchema } from './config-schema.ts';

function withThresholds(text: string, thresholds: Thresholds, isJson: boolean): string {
  const document = parseDocument(text);
  if (isJson) return `${JSON.stringify({ ...document.toJS(), thresholds }, null, 2)}\n`;
  const section = document.get('thresholds', true);
  if (isMap(section)) {
    for (const [name, value] of Object.entries(thresholds)) section.set(name, value);
  } else {
    const map = document.createNode(thresholds);
    if (isScalar(section)) {
      map.commentBefore = [section.commentBefore, section.comment].filter(Boolean).join('\n');
    }
    if (isScalar(document.contents)) document.contents = null;
    document.set('thresholds', map);
  }
  return document.toString({ lineWidth: 0 });
}

/** Sets the thresholds in a config file, or starts one. Other settings and comments stay. */
export async function writeThresholds(path: string, thresholds: Thresholds): Promise<void> {
  const exists = existsSync(path);
  const before = exists ? await readTextFile({ path, maxMegabytes: 4 }) : 'version: 1\n';
  const text = withThresholds(before, thresholds, /\.json$/i.test(path));
  // Never leave a file behind that the next scan would refuse.
  parseYaml({ name: path, text, schema: configSchema });
  const usesCrlf = exists && (await readFile(path)).includes('\r\n');
  await writeFile(path, usesCrlf ? text.replaceAll('\n', '\r\n') : text).catch((cause) => {
    throw new UsageError(`cannot write ${path}: ${causeOf(cause)}`, { cause });
  });
}
