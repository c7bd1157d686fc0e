import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, it, onTestFinished, vi } from 'vitest';
import { packagePath } from '../../src/core/package-path.ts';
import { runExample } from '../support/example.ts';
import { fileWith, folderWith } from '../support/folder.ts';

/** The first block of this language on a page of the manual. */
function blockOf(page: string, language: string): string {
  const text = readFileSync(packagePath('docs', page), 'utf8');
  return new RegExp(`^\`{3}${language}\n(.*?)\n\`{3}$`, 'ms').exec(text)?.[1] ?? expect.fail(page);
}

it.each(['guard.md', 'approvals.md'])(
  'the first sample of %s prints what it shows',
  async (page) => {
    const log = vi.spyOn(console, 'log').mockImplementation(() => {});
    onTestFinished(() => log.mockRestore());
    const code = blockOf(page, 'ts')
      .replace("'stitchguard'", JSON.stringify(packagePath('src/index.ts')))
      .replace("'guard.jsonl'", JSON.stringify(join(folderWith(), 'guard.jsonl')));
    await import(fileWith('sample.ts', code));
    expect(log.mock.calls.join('\n')).toBe(blockOf(page, 'text'));
  },
);

it.each(['langgraph', 'ai-sdk', 'openai-agents'])(
  'examples/guard/%s.ts stops the payment',
  async (name) => {
    const { stdout } = await runExample(`examples/guard/${name}.ts`);
    expect(stdout).toMatch(/^unguarded: payment sent, room reserved$/m);
    expect(stdout).toMatch(/^guarded: room reserved$/m);
    expect(stdout).toMatch(/^remove: "researcher" was given hostile text/m);
    if (name === 'langgraph') expect(stdout.trim()).toBe(blockOf('examples.md', 'text'));
  },
);
