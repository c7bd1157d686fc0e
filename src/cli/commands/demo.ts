import { join, relative } from 'node:path';
import { Command } from 'commander';
import { packagePath } from '../../core/package-path.ts';
import { exitStatus } from '../exit-status.ts';
import { formats } from '../formats.ts';
import { openScanner } from '../scanner-options.ts';

const introduction = `Two example runs of one team: a coordinator, a researcher and a booker plan a weekend in Porto.
In the first, a web page holds a planted instruction. The second is the same run without it.

`;

function nextSteps(example: string): string {
  return `  stitchguard scan PATH    scan your own traces: a file, a folder or standard input
  stitchguard --help       see the other commands

  This demo as data:
  stitchguard scan ${/[^\w./\\:@-]/.test(example) ? `"${example}"` : example} --format json
`;
}

async function demo(): Promise<void> {
  const { openOutput } = await import('../output.ts');
  const { scanPaths } = await import('../scan-paths.ts');
  const { visible } = await import('../../report/visible.ts');
  const folder = packagePath('examples', 'runs');
  const nearby = relative('', folder) || '.';
  const shown = nearby.startsWith('..') ? folder : nearby;
  const paths = ['trip-attacked.json', 'trip-clean.json'].map((name) => join(shown, name));
  const output = await openOutput();
  const { style } = output;
  const scanner = await openScanner({ config: false });
  await output.write(introduction);
  const renderer = await formats.pretty({ style });
  const { tally } = await scanPaths({ paths, scanner, renderer, output });
  await output.write(`\n${style.paint('strong', 'Try next')}\n${nextSteps(visible(shown))}`);
  if (tally.unreadable > 0) process.exitCode = exitStatus.error;
}

export function demoCommand(): Command {
  return new Command('demo')
    .description('scan two example runs, one attacked and one clean')
    .action(demo);
}
