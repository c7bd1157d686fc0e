import { existsSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { packagePath } from '../../src/core/package-path.ts';
import { anchorsOf, linksOf, type Page, readPage } from './markdown.ts';

/** What is wrong with a link, given from the repository's root. */
export function linkFaults(path: string, anchor?: string): string[] {
  if (!existsSync(packagePath(path))) return [`there is no ${path}`];
  if (!anchor || !path.endsWith('.md') || anchorsOf(readPage(path)).has(anchor)) return [];
  return [`${path} has no heading #${anchor}`];
}

export function brokenLinks(page: Page): string[] {
  return linksOf(page)
    .filter((link) => !/^[a-z]+:/.test(link))
    .flatMap((link) => {
      const [path, anchor] = decodeURI(link).split('#');
      return linkFaults(path ? join(dirname(page.path), path) : page.path, anchor);
    });
}
