import { execFileSync } from 'node:child_process';
import { existsSync, readFileSync } from 'node:fs';
import { packagePath } from '../../src/core/package-path.ts';

export interface Block {
  language: string;
  /** What follows the language on the fence. */
  attributes: string;
  /** The name of the file that the block stands for. */
  title?: string;
  text: string;
}

export interface Page {
  path: string;
  blocks: Block[];
  /** All but the blocks. */
  prose: string;
}

const fenced = /^( *)(`{3,})(\S*)(.*)\n([\s\S]*?)^\1\2$/gm;
const codeSpan = /(`+)(.+?)\1(?!`)/g;

/** The files that are in git, or about to be. */
export function projectFiles(...patterns: string[]): string[] {
  const list = ['ls-files', '-z', '--cached', '--others', '--exclude-standard', '--', ...patterns];
  return execFileSync('git', [...list, ':!*/fixtures/*'], { cwd: packagePath(), encoding: 'utf8' })
    .split('\0')
    .filter((path) => path && existsSync(packagePath(path)));
}

export function parsePage(path: string, source: string): Page {
  const blocks = [...source.matchAll(fenced)].map(
    ([, indent, , language = '', attributes = '', text = '']) => ({
      language,
      attributes,
      title: /\btitle="([^"]+)"/.exec(attributes)?.[1],
      text: text.replace(new RegExp(`^${indent}`, 'gm'), ''),
    }),
  );
  return { path, blocks, prose: source.replace(fenced, '') };
}

export const readPage = (path: string) => parsePage(path, readFileSync(packagePath(path), 'utf8'));

export const codeSpansOf = ({ prose }: Page) =>
  [...prose.matchAll(codeSpan)].map(([, , code = '']) => code);

export function linksOf({ prose }: Page): string[] {
  const links = prose.replace(codeSpan, '').matchAll(/\]\(([^)\s]+)[^)]*\)|^\[.+\]: (\S+)/gm);
  return [...links].map(([, inline, reference]) => inline ?? reference ?? '');
}

/** As GitHub makes them from headings, and those written as HTML. */
export function anchorsOf({ prose }: Page): Set<string> {
  const anchors = new Set(prose.match(/(?<=<a (?:id|name)=")[^"]+/g));
  for (const heading of prose.match(/(?<=^#+ ).+/gm) ?? []) {
    const slug = heading
      .replace(/\]\(.*?\)/g, '')
      .toLowerCase()
      .replace(/[^\p{L}\p{N} _-]/gu, '')
      .replaceAll(' ', '-');
    let anchor = slug;
    for (let repeat = 1; anchors.has(anchor); repeat++) anchor = `${slug}-${repeat}`;
    anchors.add(anchor);
  }
  return anchors;
}
