import { spawnSync } from 'node:child_process';
import { chmodSync, cpSync, mkdirSync, realpathSync, writeFileSync } from 'node:fs';
import { delimiter, dirname, join } from 'node:path';
import { packagePath } from '../../src/core/package-path.ts';
import { cliArguments } from '../support/cli.ts';
import { folderWith } from '../support/folder.ts';
import type { Page } from './markdown.ts';

/** Whether the output is as shown. `...` stands for any lines, or within a line for any text. */
function matches(shown: string, output: string): boolean {
  const literal = (text: string) => text.replace(/[\\^$.*+?()[\]{}|]/g, '\\$&');
  const lines = (shown ? shown.split('\n') : []).map((line) =>
    line.trim() === '...' ? '(?:.*\\n)*?' : `${line.split('...').map(literal).join('.*')}\\n`,
  );
  return new RegExp(`^${lines.join('')}$`).test(output && `${output}\n`);
}

const tidy = (text: string) => text.replace(/ +$/gm, '').replace(/^\n+|\n+$/g, '');

/** A user's shell: a home of its own, a project with `examples/`, and `stitchguard` on the PATH. */
function openShell() {
  const command = [process.execPath, ...cliArguments].map((word) => `'${word}'`).join(' ');
  const home = realpathSync(folderWith({ 'bin/stitchguard': `#!/bin/sh\nexec ${command} "$@"\n` }));
  chmodSync(join(home, 'bin', 'stitchguard'), 0o755);
  const cwd = join(home, 'project');
  cpSync(packagePath('examples'), join(cwd, 'examples'), { recursive: true });
  const env = { HOME: home, PATH: `${join(home, 'bin')}${delimiter}${process.env.PATH}` };
  let lastStatus = 0;
  return {
    write(name: string, text: string) {
      mkdirSync(dirname(join(cwd, name)), { recursive: true });
      writeFileSync(join(cwd, name), text);
    },
    run(line: string) {
      // The `exit` lets a sample show `echo $?`.
      const script = `exec 2>&1; (exit ${lastStatus}); ${line}`;
      const options = { cwd, env, encoding: 'utf8', timeout: 100_000 } as const;
      const { status, stdout } = spawnSync('bash', ['-o', 'pipefail', '-c', script], options);
      lastStatus = status ?? 124;
      return { status: lastStatus, output: tidy(stdout.replaceAll(home, '/home/you')) };
    },
  };
}

/** Goes down the page, writing its files and running its `console` blocks. Returns what differs. */
export function staleSamples({ blocks }: Page): string[] {
  if (!blocks.some(({ language }) => language === 'console')) return [];
  const shell = openShell();
  return blocks.flatMap(({ language, title, text }) => {
    if (title) shell.write(title, text);
    if (language !== 'console') return [];
    if (!text.startsWith('$ ')) return [`a console block must begin with "$ ":\n${text}`];
    return text.split(/^(?=\$ )/m).flatMap((sample) => {
      const [, line = '', shown = ''] = /^\$ ((?:.*\\\n)*.*)\n([\s\S]*)/.exec(sample) ?? [];
      const { status, output } = shell.run(line);
      // A `...` must not hide a failure. 1 and 3 are verdicts, and 141 is a pipe that `head` closed.
      const failed = ![0, 1, 3, 141].includes(status) && !/error/i.test(shown);
      if (!failed && matches(tidy(shown), output)) return [];
      return [`$ ${line}\nends with status ${status}, and prints:\n${output}`];
    });
  });
}
